package oneply.lab.prompt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.lab.decision.Option;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Question;
import oneply.lab.fault.BadInputException;
import oneply.lab.statement.Skill;
import oneply.lab.statement.Statement;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromptTextTest {
    private static final Position PROMOTING = Fen.parse("7k/4P3/8/8/8/8/8/R3K3 w Q - 0 1");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [move]/Best?                                 | line 1: a prompt file begins with
        version: 2/[move]/Best?                      | line 1: it is of version 2
        version: 1                                   | has no part
        version: 1/Best?                             | line 2: this text is in no part
        version: 1/[moves]/Best?                     | line 2: there is no part [moves]
        version: 1/[move]/A/[Move]/B                 | line 4: [move] is on line 2 too
        version: 1/[state]/{fen}/[move] Best?        | line 4: give [move] a line of its own
        version: 1/[move]//[depth]/How soon?         | line 2: [move] is empty
        version: 1/[move]/Like Qh5+                  | line 3: it holds "+"
        version: 1/[state]/{fen}/# note              | line 4: it holds "#"
        version: 1/[move]/Find the Checkmate.        | line 3: "Checkmate" changes the question
        version: 1/[state]/{fen} {mate_in}           | line 3: [state] has no field {mate_in}
        version: 1/[option]/{san}                    | line 3: [option] has no field {san}
        version: 1/[state]/{{fen}}                   | line 3: {{fen}} is no field
        version: 1/[state]/{fen} {in check}          | line 3: {in check} is no field
        version: 1/[state]/{diagram} {side}          | line 2: [state] changes the question
        version: 1/[skill]/Is it so?                 | line 2: [skill] changes the question
        version: 1/[skill legal]/May {piece} go {to} | line 2: [skill legal] changes the question
        """)
    void aFaultIsNamedWithItsLine(String text, String fault) {
        assertThatThrownBy(() -> PromptText.read("p.txt", List.of(text.split("/", -1))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(fault);
    }

    @Test
    void everyFieldOfTheStateIsFilledAndJsonStaysJson() {
        Prompt prompt = prompt(
                "[state]",
                "{\"fen\": \"{fen}\", \"cost\": \"$1\\\"}",
                "{pieces}",
                "{side} {in_check} {castling} {en_passant} {material}");
        assertThat(Rewording.of(prompt, StateFormat.PIECES.write(PROMOTING), List.of())
                        .state())
                .isEqualTo("""
            {"fen": "7k/4P3/8/8/8/8/8/R3K3 w Q - 0 1", "cost": "$1\\"}
            White pieces: king e1, rook a1, pawn e7
            Black pieces: king h8
            White no White queenside none White 6, Black 0""");
    }

    @Test
    void optionsKeepTheirKeysAndQuestionsOfOneNameAreToldApart() {
        Prompt prompt = prompt(
                "[option]",
                "{uci}: {piece} {from}-{to}",
                "[mate1]",
                "Can {side} mate?",
                "[skill mate1]",
                "{piece} {from}-{to} mates",
                "[skill attack]",
                "{piece} {square} hits {target} {target_square}",
                "[skill piece]",
                "{square}: {piece}",
                "[skill]",
                "So? {statement}");
        Move promotion = PROMOTING.parseUci("e7e8q");
        Piece pawn = new Piece(Color.WHITE, Role.PAWN);
        Statement.Stands stands = new Statement.Stands(pawn, Square.E7);
        List<Question> read = Rewording.of(
                        prompt,
                        StateFormat.FEN.write(PROMOTING),
                        List.of(
                                Questions.move(PROMOTING, List.of(promotion)),
                                Questions.MATE1,
                                Questions.DEPTH,
                                new Statement.OfMove(Skill.MATE1, pawn, promotion).question(),
                                new Statement.Attack(
                                                stands,
                                                new Statement.Stands(new Piece(Color.BLACK, Role.KING), Square.H8))
                                        .question(),
                                stands.question(),
                                new Statement.OfMove(Skill.LEGAL, pawn, promotion).question()))
                .questions();

        assertThat(((Question.Choice) read.get(0)).options())
                .containsExactly(new Option("e8=Q", "e7e8q: pawn e7-e8, becoming a queen"));
        assertThat(read)
                .map(Question::instructions)
                .containsExactly(
                        "Choose the strongest move for the side to move.",
                        "Can White mate?",
                        Questions.DEPTH.instructions(),
                        "white pawn e7-e8, becoming a queen mates",
                        "white pawn e7 hits black king h8",
                        "e7: white pawn",
                        "So? Moving the white pawn from e7 to e8, becoming a queen, is legal.");
    }

    @Test
    void aStoredPromptIsCheckedAgain() {
        assertThat(PromptText.fault(prompt("[move]", "Best?"))).isEmpty();
        assertThat(PromptText.fault(new Prompt(1, "p", Map.of("move", "Play Qh5#"))))
                .isPresent();
        assertThat(PromptText.fault(new Prompt(2, "p", Map.of("move", "Best?"))))
                .isPresent();
    }

    private static Prompt prompt(String... lines) {
        return PromptText.read(
                "p.txt",
                Stream.concat(Stream.of("version: 1"), Stream.of(lines)).toList());
    }
}
