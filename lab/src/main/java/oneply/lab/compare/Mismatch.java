package oneply.lab.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;

/** A setting in which two runs differ, with the value in each. */
public record Mismatch(String setting, String first, String second) {
    private static final int HASH_DIGITS = 12;

    static List<Mismatch> between(BenchSettings first, BenchSettings second) {
        Map<String, @Nullable Object> ours = values(first);
        Map<String, @Nullable Object> theirs = values(second);
        return ours.keySet().stream()
                .map(name -> new Mismatch(name, text(ours.get(name)), text(theirs.get(name))))
                .filter(found -> !found.first.equals(found.second))
                .toList();
    }

    static String describe(List<Mismatch> mismatches) {
        return mismatches.stream()
                .map(found -> found.setting + " (" + found.first + " against " + found.second + ")")
                .collect(Collectors.joining(", "));
    }

    static String promptHash(ModelDeclaration model) {
        return model.prompt() == null ? "standard" : model.prompt().hash();
    }

    /** Published comparisons keep this order. Every flag that is not placed here follows. */
    private static Map<String, @Nullable Object> values(BenchSettings run) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        values.put("sets", sets(run));
        values.put("horizon", run.horizon());
        values.put("limit", run.limit());
        values.put("options", run.options() == null ? "all" : run.options());
        values.put("cap", cap(run));
        values.put("distractors", run.distractors());
        values.put("engine", run.engine());
        values.put("order", run.order());
        values.put("seed", run.seed());
        values.put("format", run.format());
        values.put("format version", run.formatVersion());
        values.put("prompt", promptHash(run.declaration()));
        values.put("questions", run.questions());
        values.put("questions version", run.questionsVersion());
        Settings.values(run.design()).forEach((name, value) -> values.putIfAbsent(name.replace('_', ' '), value));
        return values;
    }

    private static String text(@Nullable Object value) {
        return value instanceof Enum<?> choice
                ? choice.name().toLowerCase(Locale.ROOT)
                : Objects.toString(value, "none");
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
