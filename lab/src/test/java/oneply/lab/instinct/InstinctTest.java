package oneply.lab.instinct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.run.Progress;
import oneply.lab.run.Seeds;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.testing.RandomPlay;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

class InstinctTest {
    private static final Instinct INSTINCT = Instinct.shipped();
    private static final Progress SILENT = (done, total) -> {};

    @Test
    void theShippedWeightsAreThoseOfTodaysFeatures() {
        assertThat(Instinct.load("mates").sizes()).startsWith(MateFacts.COUNT).endsWith(Instinct.OUTPUTS);
        assertThat(Instinct.load("play").sizes()).startsWith(PlayFacts.COUNT).endsWith(PlayExamples.OUTPUTS);
        // Published answers are checked to the last bit, so a change here needs a new version.
        long fingerprint = 0;
        for (Position position : RandomPlay.positions(1, 300)) {
            fingerprint = 31 * fingerprint
                    + INSTINCT.probabilities(position, position.legalMoves()).hashCode();
        }
        assertThat(fingerprint).isEqualTo(-5394868630841072616L);
    }

    @Test
    void colourAndOrderChangeNothing() {
        for (Position position : RandomPlay.positions(2, 300)) {
            List<Move> moves = position.legalMoves();
            assertThat(INSTINCT.probabilities(
                            position.mirrored(),
                            moves.stream().map(Move::mirrored).toList()))
                    .isEqualTo(INSTINCT.probabilities(position, moves));
            List<Move> reversed = new ArrayList<>(moves);
            Collections.reverse(reversed);
            assertThat(INSTINCT.candidates(position, reversed))
                    .containsExactlyInAnyOrderElementsOf(INSTINCT.candidates(position, moves));
        }
    }

    @Test
    void itSeesAMateAndOnlyGuessesAtADeeperOne() {
        Position inOne = Fen.parse("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        assertThat(INSTINCT.candidates(inOne, inOne.legalMoves())).containsExactly(inOne.parseUci("a1a8"));
        assertThat(INSTINCT.mateWithin(inOne, 1)).isEqualTo(1);

        Position inTwo = Fen.parse("2r3k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1");
        assertThat(INSTINCT.candidates(inTwo, inTwo.legalMoves())).containsExactly(inTwo.parseUci("e2e8"));
        assertThat(INSTINCT.mateWithin(inTwo, 1)).isZero();
        assertThat(INSTINCT.mateWithin(inTwo, 2)).isStrictlyBetween(0.2, 1.0);
        assertThat(INSTINCT.mateWithin(inTwo, 3)).isGreaterThanOrEqualTo(INSTINCT.mateWithin(inTwo, 2));
        assertThat(INSTINCT.mateWithin(Position.start(), 3)).isLessThan(0.05);
    }

    @Test
    void itTakesALoosePieceButNoGuardedPawnAndSavesItsQueen() {
        Position loose = Fen.parse("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3");
        assertThat(INSTINCT.candidates(loose, loose.legalMoves())).containsExactly(loose.parseUci("f3h4"));

        Position attacked = Fen.parse("rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3");
        Move move = INSTINCT.candidates(attacked, attacked.legalMoves()).get(0);
        assertThat(move.uci()).startsWith("d5");
        assertThat(attacked.play(move).legalMoves()).noneMatch(reply -> reply.to() == move.to());
    }

    @Test
    void onMatesOfAnotherSourceItIsRightAboutAsOftenAsItSays() {
        List<LabelledPosition> mates = RandomPlay.set("play", 5, 200).positions().stream()
                .filter(each -> each.group().equals("mate2") && each.keys().size() == 1)
                .toList();
        double right = 0;
        double confidence = 0;
        for (LabelledPosition mate : mates) {
            List<Move> moves = mate.position().legalMoves();
            right += INSTINCT.candidates(mate.position(), moves).equals(mate.keys()) ? 1 : 0;
            confidence += Collections.max(INSTINCT.probabilities(mate.position(), moves));
        }
        assertThat(right / mates.size()).isGreaterThan(0.7).isCloseTo(confidence / mates.size(), within(0.1));
    }

    @Test
    void aFitDependsOnItsSeedAloneAndLearns() throws Exception {
        byte[] weights = InstinctFit.ofMates(7, 100, List.of(), SILENT).weights();
        assertThat(InstinctFit.ofMates(7, 100, List.of(), SILENT).weights()).isEqualTo(weights);
        assertThat(InstinctFit.ofMates(8, 10, List.of(), SILENT).weights()).isNotEqualTo(weights);

        Instinct fitted = new Instinct(Network.read(new ByteArrayInputStream(weights)), Instinct.load("play"));
        long solved = RandomPlay.set("play", 5, 50).positions().stream()
                .filter(each -> each.group().equals("mate2"))
                .filter(each -> each.keys()
                        .containsAll(fitted.candidates(
                                each.position(), each.position().legalMoves())))
                .count();
        assertThat(solved).isGreaterThan(15);
    }

    @Test
    void anExcludedPositionIsNeverAnExampleInEitherColour() {
        Set<String> mirrors = IntStream.range(1, 4)
                .mapToObj(game -> CarefulSelfPlay.play(Seeds.random(Seeds.derive(3, game))))
                .flatMap(List::stream)
                .map(position -> position.mirrored().key())
                .collect(Collectors.toSet());
        assertThat(examples(new MateExamples(3, Set.of()))).isPositive();
        assertThat(examples(new MateExamples(3, mirrors))).isZero();
    }

    private static int examples(MateExamples source) {
        return IntStream.range(1, 4).map(game -> source.ofGame(game).size()).sum();
    }
}
