package oneply.lab.prompt;

import java.util.List;
import java.util.Locale;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.rules.BareSan;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** The three questions. A change of wording changes results, so it needs a new {@link #VERSION}. */
public final class Questions {
    public static final int VERSION = 1;
    public static final String MOVE = "move";

    public static final Question.YesNo MATE1 =
            new Question.YesNo("mate1", "The side to move has a checkmate in one move.");

    /** A level's index is the length of the mate, with 0 for none within two. */
    public static final Question.Score DEPTH = new Question.Score(
            "depth",
            "How soon can the side to move force checkmate?",
            List.of("no forced mate within two moves", "mate in one move", "mate in two moves"));

    private Questions() {}

    /** One wording for every group and for games. It never names mate. */
    public static Question.Choice move(Position position, List<Move> offered) {
        List<Option> options = offered.stream()
                .map(move -> option(San.bare(position, move), geometry(position, move)))
                .toList();
        return new Question.Choice(MOVE, "Choose the strongest move for the side to move.", options);
    }

    /** The right level of {@link #DEPTH} for a position with this mate. */
    public static int depthLevel(@Nullable Integer mateIn) {
        return mateIn == null || mateIn > 2 ? 0 : mateIn;
    }

    static String nameOf(Role role) {
        return role.name().toLowerCase(Locale.ROOT);
    }

    // Takes the unmarked type, so that a check mark cannot reach a model.
    private static Option option(BareSan key, String description) {
        return new Option(key.text(), description);
    }

    private static String geometry(Position position, Move move) {
        return nameOf(position.pieceAt(move.from()).orElseThrow().role()) + " " + move.from() + " to " + arrival(move);
    }

    /** The square that a move goes to, and what a pawn becomes there. */
    static String arrival(Move move) {
        Role promotion = move.promotion();
        return move.to() + (promotion == null ? "" : ", becoming a " + nameOf(promotion));
    }
}
