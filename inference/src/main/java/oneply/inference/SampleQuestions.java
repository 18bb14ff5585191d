package oneply.inference;

import java.util.List;
import java.util.stream.Stream;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.network.Row;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;

/**
 * What a model reads before it is quantised, to show which of its channels are large. No answer is used. The text is part
 * of {@link oneply.inference.int8.KeptWeights#FORMAT}, so it does not follow the prompts.
 */
final class SampleQuestions {
    private static final String BOARD = """
            Chess position. Capital letters are White.
            8 r . . q . r k .
            7 p p . . b p p p
            6 . . n . p n . .
            5 . . . p . . B .
            4 . . . P . . b .
            3 . . N B . N . .
            2 P P Q . . P P P
            1 R . . . K . . R
              a b c d e f g h
            FEN: r2q1rk1/pp2bppp/2n1pn2/3p2B1/3P2b1/2NB1N2/PPQ2PPP/R3K2R w KQ - 4 11
            Side to move: White""";
    private static final String LETTER = """
            Order 4471 left the depot on 3 March, and came nine days late. The customer wrote: "The box was wet, and \
            one lamp is broken. Can I have my money back?"
            {"status": "open", "total": 129.5, "items": ["lamp", "cable"]}""";

    private SampleQuestions() {}

    static void ask(Layout layout, Network network) {
        List<Option> moves = List.of(
                new Option("Bxf6", "bishop g5 takes f6"),
                new Option("O-O", "castles kingside"),
                new Option("Ne5", "knight f3 to e5"),
                new Option("h3", "pawn h2 to h3"));
        Stream.of(
                        layout.lay(BOARD, new Question.Choice("move", "Which move is best?", moves)),
                        layout.lay(LETTER, new Question.YesNo("refund", "The customer asks for a refund.")),
                        layout.lay(
                                LETTER,
                                new Question.Score(
                                        "urgency",
                                        "How urgent is this?",
                                        List.of("it can wait", "this week", "today"))))
                .filter(row -> row.overflow() == null)
                .forEach((Row row) -> network.answer(row, Request.DEFAULT_ALPHA));
    }
}
