package oneply.lab.fault;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A flag, field or file that cannot be used as given. */
public final class BadInputException extends OneplyException {
    private final transient List<String> settings;

    public BadInputException(String message) {
        this(message, List.of());
    }

    public BadInputException(String message, Throwable cause) {
        super(message, Remedy.NONE, cause);
        settings = List.of();
    }

    public BadInputException(String message, Remedy remedy) {
        super(message, remedy, null);
        settings = List.of();
    }

    private BadInputException(String message, List<String> settings) {
        super(message, Remedy.NONE, null);
        this.settings = settings;
    }

    /**
     * A fault in one setting. The message names it by its flag, and {@link #problem} leaves the name to the caller.
     *
     * @param setting its field, such as {@code max_games}
     * @param problem the rest of a sentence that begins with the setting's name
     * @param others the fields of further settings, which the problem names by their flags
     */
    public static BadInputException inSetting(String setting, String problem, String... others) {
        return new BadInputException(
                flag(setting) + " " + problem,
                Stream.concat(Stream.of(setting), Stream.of(others)).toList());
    }

    /** A setting as the command line spells it. */
    public static String flag(String setting) {
        return "--" + setting.replace('_', '-');
    }

    /** The field of the one setting that is at fault, if there is such. */
    public Optional<String> setting() {
        return settings.stream().findFirst();
    }

    /** The message without the leading name of the {@link #setting}, and with other settings as the caller names them. */
    public String problem(UnaryOperator<String> naming) {
        String problem = String.valueOf(getMessage())
                .substring(setting().map(name -> flag(name).length() + 1).orElse(0));
        for (String other : settings.stream().skip(1).toList()) {
            problem = problem.replace(flag(other), naming.apply(other));
        }
        return problem;
    }
}
