package oneply.app.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import oneply.app.models.Models;
import oneply.app.models.Precisions;
import oneply.lab.decision.Precision;
import oneply.lab.setting.Declaration;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;

/** Another way to write {@code M:int8}. It changes the names in a request, so no run knows of it. */
public record PrecisionRequest(
        @Setting(
                label = "Precision",
                placeholder = "P",
                help = "The arithmetic of a local model: float32 unless it is named M:int8. int8 is faster and moves"
                        + " the probabilities a little; see: models check.")
        @Nullable
        Precision precision) {
    private static final Set<String> PLAYERS = Set.of("model", "white", "black", "reference");

    /** What a user gave for a request of that type, with this precision in the name of each local model. */
    public Settings.Source applyTo(Class<? extends Record> type, Settings.Source given, Models models) {
        if (precision == null) {
            return given;
        }
        List<String> names = new ArrayList<>();
        for (Declaration setting : Settings.of(type)) {
            Object value = PLAYERS.contains(setting.name()) ? given.get(setting) : null;
            if (value != null) {
                (value instanceof List<?> several ? several : List.of(value)).forEach(name -> names.add((String) name));
            }
        }
        List<String> renamed = Precisions.at(models, precision, names);
        return setting -> {
            Object value = given.get(setting);
            if (value == null || !PLAYERS.contains(setting.name())) {
                return value;
            }
            return value instanceof List<?> several
                    ? several.stream()
                            .map(name -> renamed.get(names.indexOf(name)))
                            .toList()
                    : renamed.get(names.indexOf(value));
        };
    }

    public String applyTo(String model, Models models) {
        return precision == null
                ? model
                : Precisions.at(models, precision, List.of(model)).get(0);
    }
}
