package oneply.models.hosted;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.fault.NotReadyException;

/** The headers that identify the user to one endpoint, read from the environment. */
public final class Credentials {
    private final Map<String, String> headers;
    private final List<String> secrets;

    private Credentials(Map<String, String> headers, List<String> secrets) {
        this.headers = headers;
        this.secrets = secrets;
    }

    /** Throws {@link NotReadyException}, naming the variable, if the key is missing or cannot be a header. */
    public static Credentials read(Endpoint endpoint, Map<String, String> environment) {
        Map<String, String> headers = new LinkedHashMap<>();
        endpoint.headerVariables().forEach((header, variable) -> {
            String value = value(variable, environment);
            if (!value.isEmpty()) {
                headers.put(header, value);
            }
        });
        String variable = endpoint.keyVariable();
        if (variable == null) {
            return new Credentials(headers, List.of());
        }
        String key = value(variable, environment);
        if (key.isEmpty()) {
            throw new NotReadyException(
                    variable + " is not set. Put the API key in that environment variable, and start oneply again.");
        }
        headers.put("Authorization", "Bearer " + key);
        return new Credentials(headers, List.of(key));
    }

    Map<String, String> headers() {
        return headers;
    }

    List<String> secrets() {
        return secrets;
    }

    // The JDK's client would reject such a header too, but with its value in the message.
    private static String value(String variable, Map<String, String> environment) {
        String value = environment.getOrDefault(variable, "").strip();
        if (!value.chars().allMatch(c -> c > ' ' && c <= '~')) {
            throw new NotReadyException(
                    variable + " holds a line break, a space or a character outside ASCII. Set it to the value alone.");
        }
        return value;
    }
}
