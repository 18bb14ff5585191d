package oneply.app.cli;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import oneply.app.models.Models;
import oneply.app.runs.PrecisionRequest;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Declaration;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags of a record's {@link Setting}s. */
public final class SettingOptions<R extends Record> {
    private final Class<R> type;
    private final Set<String> noFlags;
    private final Map<String, OptionSpec> options = new HashMap<>();

    public SettingOptions(Class<R> type, String... noFlags) {
        this.noFlags = Set.of(noFlags);
        this.type = type;
    }

    /** Call it from a method that has picocli's {@code Spec} annotation, so that help and completion know the flags. */
    public void addTo(CommandSpec command) {
        addTo(command, Set.of());
    }

    /** {@code sometimes} names required settings that the command can do without. Reading still asks for them. */
    void addTo(CommandSpec command, Set<String> sometimes) {
        for (Declaration setting : Settings.of(type)) {
            if (!noFlags.contains(setting.name())) {
                options.put(setting.name(), option(setting, setting.required() && !sometimes.contains(setting.name())));
                command.addOption(options.get(setting.name()));
            }
        }
    }

    public R read() {
        return Settings.read(type, this::value);
    }

    /** With that precision in the names of its models. */
    R read(PrecisionRequest precision, Models models) {
        return Settings.read(type, precision.applyTo(type, this::value, models));
    }

    private @Nullable Object value(Declaration setting) {
        return noFlags.contains(setting.name())
                ? null
                : requireNonNull(options.get(setting.name())).getValue();
    }

    /** With this text for one setting, whatever its flag says. */
    R readWith(String name, String text) {
        return Settings.read(type, setting -> setting.name().equals(name) ? text : value(setting));
    }

    /** What was given for a setting that is required, once the record is read. */
    String text(String name) {
        return requireNonNull(options.get(name)).getValue();
    }

    /** The flags, and from elsewhere each setting whose flag was not given. */
    public Settings.Source over(Settings.Source otherwise) {
        return setting -> {
            Object given = value(setting);
            return given == null ? otherwise.get(setting) : given;
        };
    }

    /** Values arrive as text, so that a bad one gets the same words here as over HTTP. */
    private static OptionSpec option(Declaration setting, boolean required) {
        OptionSpec.Builder option = OptionSpec.builder(BadInputException.flag(setting.name()))
                .required(required)
                .paramLabel(setting.placeholder() + (setting.word() == null ? "" : "|" + setting.word()))
                .description(help(setting).replace("%", "%%"));
        if (setting.list()) {
            option.type(List.class)
                    .auxiliaryTypes(String.class)
                    .splitRegex(setting.choices().isEmpty() ? "" : ",");
        } else {
            option.type(setting.type() == Boolean.class ? Boolean.class : String.class);
        }
        return (setting.choices().isEmpty() ? option : option.completionCandidates(setting.choices())).build();
    }

    private static String help(Declaration setting) {
        List<String> choices = setting.choices().stream()
                .map(choice -> choice.equals(setting.byDefault()) ? choice + " (default)" : choice)
                .toList();
        if (!choices.isEmpty()) {
            return setting.help() + (setting.list() ? " Some of " : " One of ") + String.join(", ", choices) + ".";
        } else if (setting.list()) {
            return setting.help() + " May be repeated.";
        }
        return setting.help() + (setting.byDefault() == null ? "" : " Default: " + setting.byDefault() + ".");
    }
}
