package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The solver against mates that others have published. A failure lists every row that disagrees. */
class PublishedMatesTest {
    /** Mates in four and five run with {@code -Doneply.thorough=true}. */
    private static final int HORIZON = Boolean.getBoolean("oneply.thorough") ? 5 : 3;

    private static final Pattern DISTANCE = Pattern.compile("(.*) bm #(-?\\d+);.*");
    private static final Pattern THEME = Pattern.compile("\\bmateIn([1-5])\\b");

    private final MateSolver solver = new MateSolver();
    private final List<String> disagreements = new ArrayList<>();

    @Test
    void matetrackDistancesAreExactAndLongerMatesAreNotFoundShorter() throws IOException {
        int within = 0;
        for (String line : Files.readAllLines(Prerequisites.shared("data/mates/matetrack.epd"))) {
            Matcher row = DISTANCE.matcher(line);
            assertThat(row.matches()).as(line).isTrue();
            int published = Integer.parseInt(row.group(2));
            boolean isWithin = published > 0 && published <= HORIZON;
            try {
                int found = solver.fastestMate(Fen.parse(row.group(1)), isWithin ? HORIZON : 3)
                        .orElse(0);
                if (found != (isWithin ? published : 0)) {
                    disagreements.add(line + " search gives " + found);
                }
            } catch (ChessInputException e) {
                disagreements.add(line + " " + e.getMessage());
            }
            within += isWithin ? 1 : 0;
        }
        assertThat(disagreements).isEmpty();
        assertThat(within).isGreaterThan(40);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mateIn1",
                "mateIn2",
                "mateIn3",
                "2021-nine-columns",
                "2026-dailydate",
                "edited-by-owner",
                "mixed-1200-no-header",
                "mixed-2000-no-header"
            })
    void lichessSolutionsStartWithAKeyAndTakeTheFastestMate(String file) throws IOException {
        int mates = 0;
        for (String line : Files.readAllLines(Prerequisites.shared("data/lichess/" + file + ".csv"))) {
            String[] row = line.split(",", -1);
            if (THEME.matcher(line).find()) {
                // Some rows give a choice of moves, as a|b.
                String[] moves = row[2].split(" ", -1);
                if (moves.length / 2 <= HORIZON) {
                    compare(row[0], Fen.parse(row[1]), moves);
                    mates++;
                }
            }
        }
        assertThat(disagreements).isEmpty();
        assertThat(mates).isGreaterThan(100);
    }

    private void compare(String id, Position before, String[] moves) {
        Position position = before.play(before.parseUci(moves[0].split("\\|", -1)[0]));
        int published = moves.length / 2;
        MateLabels labels = solver.label(position, published).orElseThrow();
        for (String first : moves[1].split("\\|", -1)) {
            if (!Integer.valueOf(published).equals(labels.mateIn())
                    || !labels.keys().contains(position.parseUci(first))) {
                disagreements.add(
                        id + ": " + first + " in " + published + ", but " + labels.keys() + " in " + labels.mateIn());
            }
        }
    }
}
