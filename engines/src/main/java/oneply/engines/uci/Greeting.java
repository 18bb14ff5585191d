package oneply.engines.uci;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/** What an engine answers to {@code uci}: its name and its options. */
record Greeting(String idName, List<UciOption> options) {

    Optional<UciOption> option(String name) {
        return options.stream()
                .filter(option -> option.name().equalsIgnoreCase(name))
                .findFirst();
    }

    boolean accepts(String name, String value) {
        return option(name).filter(option -> option.objection(value) == null).isPresent();
    }

    /** Checks a setting, since engines ignore a bad one in silence. Returns the name as the engine spells it. */
    String require(String name, String value) {
        UciOption option = option(name)
                .orElseThrow(() -> new BadInputException(idName + " has no option " + name + ". It has "
                        + (options.isEmpty()
                                ? "none"
                                : options.stream().map(UciOption::name).collect(Collectors.joining(", ")))
                        + "."));
        String wanted = option.objection(value);
        if (wanted != null) {
            throw new BadInputException(option.name() + " of " + idName + " takes " + wanted + ", not " + value + ".");
        }
        return option.name();
    }

    /** The evaluation networks in use under these settings. */
    @Nullable
    String network(Map<String, String> settings) {
        String names = Stream.of("EvalFile", "EvalFileSmall", "WeightsFile")
                .flatMap(name -> option(name).stream())
                .map(option -> withoutFolders(settings.getOrDefault(option.name(), option.initial())))
                .filter(file -> !file.isEmpty() && !file.startsWith("<"))
                .map(file -> file.replaceFirst("\\.nnue$", ""))
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? null : names;
    }

    /** A value that may be a path, fit to publish. */
    static String withoutFolders(String value) {
        return value.replaceAll("[/\\\\]+$", "").replaceFirst(".*[/\\\\]", "");
    }
}
