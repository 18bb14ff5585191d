package oneply.store.scores;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.FaultException;
import oneply.lab.hash.Sha256;
import oneply.store.files.FileFaults;
import org.jspecify.annotations.Nullable;

/**
 * The scores that ship with a set. The first line has the format, the engine, its build, the depth and the SHA-256 of
 * the other lines, with tabs between. Each other line has a FEN, a tab and {@link MoveScores#text}.
 *
 * @param moves that text, by FEN
 */
public record ScoreFile(ScorerSetup setup, Map<String, String> moves) {
    private static final String FORMAT = "oneply-scores-1";
    private static final String SUFFIX = ".scores.tsv";

    private static @Nullable ScoreFile shipped;

    public static synchronized ScoreFile shipped() {
        if (shipped == null) {
            String name = "selfplay-ordinary" + SUFFIX;
            try (InputStream in = Objects.requireNonNull(ScoreFile.class.getResourceAsStream(name), name)) {
                shipped = parse(new String(in.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shipped;
    }

    public Optional<MoveScores> find(String fen) {
        return Optional.ofNullable(moves.get(fen)).map(text -> MoveScores.parse(fen, text));
    }

    /** Writes the file that would ship with the named set. */
    public static void write(Path folder, String set, ScorerSetup setup, List<MoveScores> scores) {
        String body = scores.stream()
                .map(each -> each.fen() + "\t" + each.text() + "\n")
                .collect(Collectors.joining());
        String head = String.join(
                "\t", FORMAT, setup.engine(), setup.build(), "" + setup.depth(), Sha256.of(body.getBytes(UTF_8)));
        try {
            Files.writeString(folder.resolve(set + SUFFIX), head + "\n" + body);
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }

    static ScoreFile parse(String text) {
        String[] parts = text.split("\n", 2);
        String[] head = parts[0].split("\t", -1);
        if (parts.length != 2
                || head.length != 5
                || !head[0].equals(FORMAT)
                || !head[4].equals(Sha256.of(parts[1].getBytes(UTF_8)))) {
            throw new FaultException("the shipped scores were edited or damaged. Build or install oneply again.");
        }
        Map<String, String> moves = new LinkedHashMap<>();
        parts[1].lines().map(line -> line.split("\t", 2)).forEach(line -> moves.put(line[0], line[1]));
        return new ScoreFile(new ScorerSetup(head[1], head[2], Integer.parseInt(head[3])), moves);
    }
}
