package oneply.lab.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import org.jspecify.annotations.Nullable;

/** A setting in which two runs differ, with the value in each. */
public record Mismatch(String setting, String first, String second) {
    private static final int HASH_DIGITS = 12;
    private static final List<Setting> SETTINGS = List.of(
            new Setting("sets", Mismatch::sets),
            new Setting("horizon", BenchSettings::horizon),
            new Setting("limit", BenchSettings::limit),
            new Setting("options", run -> run.options() == null ? "all" : run.options()),
            new Setting("cap", Mismatch::cap),
            new Setting("distractors", BenchSettings::distractors),
            new Setting("engine", BenchSettings::engine),
            new Setting("order", BenchSettings::order),
            new Setting("seed", BenchSettings::seed),
            new Setting("format", BenchSettings::format),
            new Setting("format version", BenchSettings::formatVersion),
            new Setting("prompt", run -> promptHash(run.declaration())),
            new Setting("questions", BenchSettings::questions),
            new Setting("questions version", BenchSettings::questionsVersion),
            new Setting("alpha", BenchSettings::alpha),
            new Setting("abstain floor", BenchSettings::abstainFloor));

    private record Setting(String name, Function<BenchSettings, @Nullable Object> value) {
        String in(BenchSettings settings) {
            Object found = value.apply(settings);
            if (found instanceof Enum<?> choice) {
                return choice.name().toLowerCase(Locale.ROOT);
            }
            return found == null ? "none" : found.toString();
        }
    }

    static List<Mismatch> between(BenchSettings first, BenchSettings second) {
        return SETTINGS.stream()
                .map(setting -> new Mismatch(setting.name(), setting.in(first), setting.in(second)))
                .filter(found -> !found.first.equals(found.second))
                .toList();
    }

    static List<String> watched() {
        return SETTINGS.stream().map(Setting::name).toList();
    }

    static String describe(List<Mismatch> mismatches) {
        return mismatches.stream()
                .map(found -> found.setting + " (" + found.first + " against " + found.second + ")")
                .collect(Collectors.joining(", "));
    }

    static String promptHash(ModelDeclaration model) {
        return model.prompt() == null ? "standard" : model.prompt().hash();
    }

    private static String sets(BenchSettings settings) {
        return settings.sets().stream()
                .map(set -> set.name() + " "
                        + set.sha256()
                                .substring(0, Math.min(HASH_DIGITS, set.sha256().length())))
                .sorted()
                .collect(Collectors.joining(" + "));
    }

    /** The model's option limit, if it can cut a sheet of this run. */
    private static @Nullable Integer cap(BenchSettings settings) {
        int limit = settings.declaration().optionLimit();
        int wanted = settings.options() == null ? ModelDeclaration.NO_OPTION_LIMIT : settings.options();
        return limit < wanted ? limit : null;
    }
}
