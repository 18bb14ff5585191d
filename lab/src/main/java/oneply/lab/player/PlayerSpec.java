package oneply.lab.player;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A player as users write it: a name, and for an engine perhaps {@code :elo=1320,nodes=5000,random=0.4}. A model's
 * {@link Precision} is part of its name.
 *
 * @param random the share of its moves that are drawn at random
 */
public record PlayerSpec(
        String name, @Nullable Integer elo, @Nullable Long nodes, double random) {
    private static final List<String> SETTINGS = List.of("elo", "nodes", "random");

    public PlayerSpec {
        if (!(random >= 0 && random <= 1)) {
            throw new BadInputException("random= is a share of the moves, from 0 to 1, not " + random);
        }
    }

    public static PlayerSpec parse(String text) {
        String[] parts = Precision.of(text.strip()) == Precision.INT8
                ? new String[] {text.strip()}
                : text.strip().split(":", 2);
        Map<String, String> settings = new HashMap<>();
        for (String setting : parts.length == 1 ? new String[0] : parts[1].split(",", -1)) {
            String[] pair = setting.split("=", 2);
            if (pair.length < 2
                    || !SETTINGS.contains(pair[0].strip())
                    || settings.put(pair[0].strip(), pair[1].strip()) != null) {
                throw new BadInputException("cannot read \"" + setting + "\" in the player " + text
                        + ". An engine takes elo=, nodes= and random=, once each, as in stockfish:elo=1320,random=0.4");
            }
        }
        Double random = number(settings, "random", Double::valueOf);
        return new PlayerSpec(
                parts[0],
                number(settings, "elo", Integer::valueOf),
                number(settings, "nodes", Long::valueOf),
                random == null ? 0 : random);
    }

    public boolean hasSettings() {
        return elo != null || nodes != null || random > 0;
    }

    /** The form that {@link #parse} reads. */
    public String text() {
        List<String> settings = new ArrayList<>();
        if (elo != null) {
            settings.add("elo=" + elo);
        }
        if (nodes != null) {
            settings.add("nodes=" + nodes);
        }
        if (random > 0) {
            settings.add(
                    "random=" + BigDecimal.valueOf(random).stripTrailingZeros().toPlainString());
        }
        return settings.isEmpty() ? name : name + ":" + String.join(",", settings);
    }

    private static <N> @Nullable N number(Map<String, String> settings, String key, Function<String, N> parser) {
        String value = settings.get(key);
        try {
            return value == null ? null : parser.apply(value);
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    key + "= needs a " + (key.equals("random") ? "" : "whole ") + "number, not \"" + value + "\"", e);
        }
    }
}
