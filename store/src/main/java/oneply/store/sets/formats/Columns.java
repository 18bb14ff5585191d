package oneply.store.sets.formats;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where a table keeps what. An index of -1 means that it has no such column. */
record Columns(char separator, int id, int fen, int moves, int rating, int mateIn, int bestMove, int pgn) {
    static final int ABSENT = -1;

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^a-z]");
    private static final Pattern UCI_MOVES =
            Pattern.compile("(?i)[a-h][1-8][a-h][1-8][qrbn]? +[a-h][1-8][a-h][1-8][a-h1-8qrn| ]*");
    private static final int LONGEST_HEADER = 2000;

    static boolean isHeader(String line) {
        return ofHeader(line)
                .filter(columns -> columns.id != ABSENT || columns.moves != ABSENT)
                .isPresent();
    }

    /** Present if the line names a column of positions or of games, in any letter case and with any punctuation. */
    static Optional<Columns> ofHeader(String line) {
        if (line.length() > LONGEST_HEADER || Cells.BOARD.matcher(line).find()) {
            return Optional.empty();
        }
        for (char separator : Cells.SEPARATORS) {
            Columns columns = ofNames(separator, Cells.splitIfPossible(line, separator));
            if (columns.hasPositions()) {
                return Optional.of(columns);
            }
        }
        return Optional.empty();
    }

    static Columns ofNames(char separator, List<String> written) {
        List<String> names = written.stream().map(Columns::plainName).toList();
        return new Columns(
                separator,
                named(names, "puzzleid", "id", "name"),
                named(names, "fen", "epd"),
                named(names, "moves"),
                named(names, "rating"),
                named(names, "matein", "dm"),
                named(names, "bestmove", "bm"),
                named(names, "pgn"));
    }

    static String plainName(String written) {
        return NOT_A_LETTER.matcher(written.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    boolean hasPositions() {
        return fen != ABSENT || pgn != ABSENT;
    }

    /** Finds the columns of a table with no header from what most of these rows hold. */
    static Optional<Columns> ofRows(List<String> lines) {
        for (char separator : Cells.SEPARATORS) {
            List<List<String>> rows = lines.stream()
                    .map(line -> Cells.splitIfPossible(line, separator))
                    .toList();
            int fen = mostly(rows, cell -> Cells.BOARD.matcher(cell).lookingAt());
            int moves = mostly(rows, Columns::isUciMoves);
            if (fen > 0 || (fen == 0 && moves != ABSENT)) {
                // Only in Lichess's own order is a bare number known to be the rating.
                int rating = fen > 0 && moves == fen + 1 ? moves + 1 : ABSENT;
                int id = moves == fen - 1 ? fen - 2 : fen - 1;
                return Optional.of(
                        new Columns(separator, Math.max(id, ABSENT), fen, moves, rating, ABSENT, ABSENT, ABSENT));
            }
        }
        return Optional.empty();
    }

    static boolean isUciMoves(String cell) {
        return UCI_MOVES.matcher(LostMarks.inMoves(cell)).matches();
    }

    private static int named(List<String> names, String... wanted) {
        for (String name : wanted) {
            if (names.contains(name)) {
                return names.indexOf(name);
            }
        }
        return ABSENT;
    }

    /** The column that passes the test in the most rows, if that is at least a quarter of them. */
    private static int mostly(List<List<String>> rows, Predicate<String> test) {
        int[] votes = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            IntStream.range(0, row.size()).filter(i -> test.test(row.get(i))).forEach(i -> votes[i]++);
        }
        int best = ABSENT;
        for (int i = 0; i < votes.length; i++) {
            if (votes[i] * 4 >= rows.size() && (best == ABSENT || votes[i] > votes[best])) {
                best = i;
            }
        }
        return best;
    }
}
