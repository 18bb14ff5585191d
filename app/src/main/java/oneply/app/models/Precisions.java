package oneply.app.models;

import java.util.List;
import java.util.stream.Collectors;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;

/** Spells a precision as the names of models. */
public final class Precisions {
    private Precisions() {}

    /**
     * The names of a run's players, with this precision in those of local models.
     *
     * @throws BadInputException if a player is known at the other precision only, or none can run in int8
     */
    public static List<String> at(Models all, Precision precision, List<String> players) {
        List<String> models = players.stream().filter(all::isModel).toList();
        if (precision == Precision.FLOAT32) {
            for (String model : models) {
                String name = all.declaration(model).name();
                if (Precision.of(name) != precision) {
                    throw BadInputException.inSetting("precision", "is float32, but " + name + " runs in int8");
                }
            }
            return players;
        }
        List<String> here = models.stream()
                .filter(model -> all.declaration(model).kind() == ModelDeclaration.Kind.LOCAL)
                .toList();
        if (here.isEmpty()) {
            throw BadInputException.inSetting(
                    "precision",
                    "int8 is for local models only"
                            + players.stream()
                                    .distinct()
                                    .map(player -> ", and " + player + whatIs(all, player))
                                    .collect(Collectors.joining()));
        }
        return players.stream()
                .map(player -> here.contains(player)
                        ? all.declaration(precision.named(player)).name()
                        : player)
                .toList();
    }

    private static String whatIs(Models all, String player) {
        if (!all.isModel(player)) {
            return " is no model";
        }
        return all.declaration(player).kind() == ModelDeclaration.Kind.BASELINE
                ? " is a baseline"
                : " runs on a server, which decides its precision";
    }
}
