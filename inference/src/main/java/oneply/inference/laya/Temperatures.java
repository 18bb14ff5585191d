package oneply.inference.laya;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import oneply.inference.files.Config;
import oneply.inference.network.QuestionType;

/** What the logits are divided by: one value for each type, unless there is one for this number of options. */
record Temperatures(List<Double> byType, Map<String, Double> byOptionCount) {
    private static final double LOWEST = 0.5;
    private static final double HIGHEST = 5;

    static Temperatures read(Config agent) {
        Config types = agent.get("temperature");
        Config counts = agent.get("temperature_by_options");
        return new Temperatures(
                types.present()
                        ? types.items(3).stream().map(Temperatures::clamped).toList()
                        : List.of(1.0, 1.0, 1.0),
                counts.names().stream().collect(Collectors.toMap(name -> name, name -> clamped(counts.get(name)))));
    }

    double of(QuestionType type, int options) {
        return byOptionCount.getOrDefault(
                type.word(LayaLayout.YES_NO) + ":" + bucket(options), byType.get(type.ordinal()));
    }

    private static String bucket(int options) {
        if (options <= 5) {
            return options <= 2 ? "2" : "3-5";
        }
        return options <= 10 ? "6-10" : "11+";
    }

    private static double clamped(Config temperature) {
        double value = temperature.number(1);
        return Double.isFinite(value) ? Math.min(HIGHEST, Math.max(LOWEST, value)) : 1;
    }
}
