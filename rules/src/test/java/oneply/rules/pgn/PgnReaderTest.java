package oneply.rules.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import oneply.rules.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnReaderTest {
    private static final String GOOD = "[Event \"Good\"]\n[Result \"1-0\"]\n\n1. d4 {fine} d5 1-0\n\n";

    static List<PgnEntry> entries(Reader source) throws IOException {
        PgnReader reader = new PgnReader(source);
        List<PgnEntry> entries = new ArrayList<>();
        for (Optional<PgnEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
            entries.add(next.get());
        }
        return entries;
    }

    static List<PgnEntry> entries(String text) throws IOException {
        return entries(new StringReader(text));
    }

    static PgnEntry.Read only(String text) throws IOException {
        List<PgnEntry> entries = entries(text);
        assertThat(entries).singleElement().isInstanceOf(PgnEntry.Read.class);
        return (PgnEntry.Read) entries.get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[White \"A\"]\n\n[Black \"B\"]\n\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O 1/2-1/2",
                "\ufeff[White \"A\"]\r\n\r\n1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 ½-½\r\n\u001a",
                "[White \"A\"]\r; note\r1.e4 1...e5 2.Nf3 2. ... Nf6 3.Bc4 3…Bc5 4.o-o 1/2",
                "[White \"A\"][Black \"B\"] 1 e4 e5 2 Nf3!? Nf6$1 3 Bc4± Bc5 +/= 4 O–O N 1/2–1/2",
                "1. e4 (1. d4 d5 (1... Nf6 {a ) here} (1... -- 1-0)) 2. c4) e5 Nf3 Nf6 Bc4 Bc5 O-O 1/2-1/2",
                "%escape\ne4 {a {nested} and {another} one} e5 {sad :-{ } Nf3 {x} Nf6\n%d4\nBc4 Bc5 O-O 1/2-1/2",
                "Club games, 2024\n=====\n\n[result “1/2-1/2”]\n1. e2-e4 e7e5 2. ♘f3 ♞f6 3.\u00a0Bf1-c4 Bc5 4. e1g1 *",
                "{intro}\n[Variant \"Standard\"]\n[FEN \"\"]\ne4 e5 Nf3 Nf6 Bc4 Bc5 O-O 1/2-1/2 {agreed}"
            })
    void readsOneGameHoweverItWasSaved(String text) throws IOException {
        PgnEntry.Read read = only(text);
        assertThat(read.pgn().game().moves())
                .map(Move::uci)
                .containsExactly("e2e4", "e7e5", "g1f3", "g8f6", "f1c4", "f8c5", "e1g1");
        assertThat(read.pgn().result()).isEqualTo("1/2-1/2");
        assertThat(read.warnings()).isEmpty();
    }

    static Stream<Arguments> badGames() {
        return Stream.of(
                Arguments.of("\n1. e4 e5\n2. Ke3 Nc6 *", 9, "White's move 2, 'Ke3' is not a legal move"),
                Arguments.of("\n1. e4 Z0 2. d4 *", 8, "null move"),
                Arguments.of("\n1. e4 e5 2.-- d5 *", 8, "null move"),
                Arguments.of("\n1. e4 e5 2. Sf3 *", 8, "'Sf3' is not a move"),
                Arguments.of("\n1. e4 {open e5 *", 8, "never closed"),
                Arguments.of("\n1. e4 (1. d4\nd5 *", 8, "never closed"),
                Arguments.of("\n1. e4 ) e5 *", 8, "closes no variation"),
                Arguments.of("\n1. e4 " + "(".repeat(5000) + ")".repeat(5000) + " *", 8, "nested more than"),
                Arguments.of("\n" + "Nf3 Nf6 Ng1 Ng8 ".repeat(5001) + "*", 8, "more than 20000 plies"),
                Arguments.of("\n1. e4 {" + "long ".repeat(300_000) + "} *", 8, "comment"),
                Arguments.of("[Site nowhere]\n[Round \"1\"]\n\n1. e4 *", 7, "is not a tag"),
                Arguments.of("[Site \"" + "x".repeat(50_000) + "\"]\n\n1. e4 *", 7, "is not a tag"),
                Arguments.of("[FEN \"8/8/8/8/8/8/8/K7 w - -\"]\n\n*", 7, "Black has no king"),
                Arguments.of("[FEN \"bad\"]\n[Variant \"Crazyhouse\"]\n\n1. e4 *", 8, "'Crazyhouse'"),
                Arguments.of("[Variant \"fischerandom\"]\n\n1. e4 *", 7, "Chess960"),
                Arguments.of("[Result \"1-0\"]\n[Result \"0-1\"]\n\n1. e4 *", 8, "both '1-0' and '0-1'"),
                Arguments.of("[Result \"1-0\"]\n\n1. e4 0-1", 9, "says 1-0 but the moves end with 0-1"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("badGames")
    void refusesABadGameByNameAndLineAndReadsItsNeighbours(String bad, int line, String reason) throws IOException {
        List<PgnEntry> entries = entries(GOOD + "[White \"Bad\"]\n" + bad + "\n\n" + GOOD);
        assertThat(entries).hasExactlyElementsOfTypes(PgnEntry.Read.class, PgnEntry.Refused.class, PgnEntry.Read.class);
        PgnEntry.Refused refused = (PgnEntry.Refused) entries.get(1);
        assertThat(refused.name()).isEqualTo("Bad - ?");
        assertThat(refused.reason()).contains(reason);
        assertThat(refused.line()).isEqualTo(line);
        assertThat(entries.get(2).tags()).isEqualTo(entries.get(0).tags());
    }

    @Test
    void keepsQuotesBackslashesAndAccentsInTags() throws IOException {
        String tags = "[A \"say \\\"hi\\\"\"]\n[B \"Cup \\\"]\n[C \"the \"Immortal\" game\"]\n[D \"François\"]\n*";
        assertThat(only(tags).tags())
                .isEqualTo(Map.of("A", "say \"hi\"", "B", "Cup \\", "C", "the \"Immortal\" game", "D", "François"));
    }

    @Test
    void separatesGamesThatLackMovesOrAResult() throws IOException {
        assertThat(entries("[White \"A\"]\n\n[White \"B\"]\n1. e4\n[White \"C\"]\n1. d4 * 1. c4 *"))
                .map(PgnEntry::name)
                .containsExactly("A - ?", "B - ?", "C - ?", "? - ?");
    }

    @Test
    void warnsOfAGameCutShortAndOfAResultThatTheBoardContradicts() throws IOException {
        assertThat(only("[Result \"1-0\"]\n1. e4 e5").warnings())
                .singleElement()
                .asString()
                .contains("cut short");
        assertThat(only("1. f3 e5 2. g4 Qh4# 1-0").warnings())
                .singleElement()
                .asString()
                .contains("makes it 0-1");
    }

    @Test
    void countsTextThatBelongsToNoGame() throws IOException {
        PgnReader reader = new PgnReader(new StringReader("\nid,fen\n7,none\n"));
        assertThat(reader.next()).isEmpty();
        assertThat(reader.strayLines()).isEqualTo(2);
        assertThat(reader.firstStrayLine()).isEqualTo(2);
    }

    @Test
    void aDoubleForfeitIsAResultAndNotCastling() throws IOException {
        String game = "[Result \"0-0\"]\n\n1. Nf3 d5 2. g3 e5 3. Bg2 Nc6 ";
        List<PgnEntry> entries =
                entries(game + "0-0\n\n[Result \"0-0\"]\n\n0-0\n\n" + game + "0-0 0-0 {both}\n\n" + game + "4. 0-0");

        assertThat(entries)
                .map(entry -> ((PgnEntry.Read) entry).pgn().game().plies())
                .containsExactly(6, 0, 7, 7);
        assertThat(entries).map(entry -> ((PgnEntry.Read) entry).pgn().result()).containsOnly("*");
        assertThat(((PgnEntry.Read) entries.get(0)).warnings())
                .singleElement()
                .asString()
                .contains("'0-0'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dxc6ep", "dxc6e.p.", "dxc6e.p", "dxc6 ep", "dxc6 e.p", "dxc6ep!"})
    void enPassantMayBeMarked(String move) throws IOException {
        assertThat(only("1.d4 h6 2.d5 c5 3." + move + " Nxc6 *").pgn().game().plies())
                .isEqualTo(6);
    }
}
