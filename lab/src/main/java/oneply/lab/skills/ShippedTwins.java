package oneply.lab.skills;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import oneply.lab.statement.Skill;

/** The pairs that come with the program: what {@link TwinMaker#fromSelfPlay} makes from {@link #SEED}. */
public final class ShippedTwins {
    /** What {@code sets verify} calls them. */
    public static final String NAME = "twins";

    public static final long SEED = 1;
    public static final int PAIRS_PER_SKILL = 400;

    private static final List<Pair> PAIRS = read();

    private ShippedTwins() {}

    /** In the order of the skills. */
    public static List<Pair> all() {
        return PAIRS;
    }

    static List<Pair> of(Skill skill) {
        return PAIRS.stream().filter(pair -> pair.skill() == skill).toList();
    }

    private static List<Pair> read() {
        try (InputStream in = ShippedTwins.class.getResourceAsStream("twins.tsv")) {
            return List.copyOf(
                    TwinFile.read(new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
