package oneply.lab.bench;

import java.util.List;
import oneply.lab.decision.Question;
import oneply.lab.instinct.Instinct;
import oneply.lab.run.Event;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * A position as it was put to the model, with the labels that it is scored by. Only {@code state} and
 * {@code questions} were sent.
 *
 * @param rating the puzzle's published rating
 * @param line one forced line, in UCI
 * @param quietKeys whether it is a mate whose keys all give no check
 * @param reduced whether the model's option limit or window made the sheet smaller than other models get
 * @param sheet the offered moves, in the order of the move question's options
 * @param chance the expected score of a guess on this sheet; the next two are those of the shortcuts; all 0 if quiet
 * @param questions move, mate1 and depth, in that order; or the move alone
 */
public record Posed(
        long unit,
        String set,
        String id,
        String fen,
        String group,
        @Nullable Integer mateIn,
        @Nullable Integer rating,
        List<String> line,
        boolean hard,
        boolean quietKeys,
        int legalMoves,
        boolean reduced,
        List<Offered> sheet,
        double chance,
        double checkSpotter,
        double fewestReplies,
        String state,
        List<Question> questions)
        implements Event {

    /** One move on the sheet. {@code san} has its check mark, for display. */
    public record Offered(String uci, String san, @Nullable Integer mateIn) {}

    /** The first four fields of the FEN: the position, whatever its move counters. */
    public String key() {
        return fen.substring(0, fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1));
    }

    public boolean quiet() {
        return mateIn == null;
    }

    /** The expected score of {@link Instinct} on this sheet. It is not stored, so runs older than that rival have it. */
    public double instinctScore() {
        if (quiet()) {
            return 0;
        }
        Position position = Fen.parse(fen);
        List<Move> offered =
                sheet.stream().map(move -> position.parseUci(move.uci())).toList();
        List<Move> candidates = Instinct.shipped().candidates(position, offered);
        return (double) candidates.stream()
                        .filter(move -> isKey(offered.indexOf(move)))
                        .count()
                / candidates.size();
    }

    /** Whether the option at this index is a fastest mate. */
    public boolean isKey(int option) {
        return mateIn != null && mateIn.equals(sheet.get(option).mateIn());
    }
}
