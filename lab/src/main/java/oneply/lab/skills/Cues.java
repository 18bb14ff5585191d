package oneply.lab.skills;

import static java.lang.Long.bitCount;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import oneply.rules.Attacks;
import oneply.rules.Color;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.Role;

/** All else that can be counted about a move without playing a reply. Twins may differ in it; see {@link Balance}. */
final class Cues {
    private static final List<Role> ROLES = List.of(Role.values());

    private final IntStream.Builder counts = IntStream.builder();
    private final Survey survey;

    private Cues(Position after) {
        survey = new Survey(after);
    }

    /** Always as many counts, in the same order. */
    static int[] of(Twin twin, Move move) {
        Cues cues = new Cues(twin.position().play(move));
        cues.regions();
        cues.furtherChecks();
        cues.grid();
        cues.placement(twin);
        cues.otherMoves(twin.position());
        return cues.counts.build().toArray();
    }

    private void regions() {
        long[] regions = {
            survey.ring,
            Survey.around(survey.ring) & ~survey.ring,
            Survey.around(survey.refuges),
            Survey.around(1L << survey.ourKing),
            survey.ours.squares,
            survey.theirs.squares,
            -1L
        };
        for (long region : regions) {
            counts.add(bitCount(region & survey.free()));
            for (Survey.Side side : survey.sides()) {
                long alone = region & ~(side == survey.ours ? survey.theirs : survey.ours).once;
                counts.add(side.attacksOn(region)).add(bitCount(region & side.squares));
                counts.add(bitCount(region & side.once));
                counts.add(bitCount(alone & side.once)).add(bitCount(alone & side.twice));
                for (Role role : ROLES) {
                    counts.add(side.total(man -> man.role() == role ? bitCount(man.attacks() & region) : 0));
                }
            }
        }
    }

    private void furtherChecks() {
        Survey.Side ours = survey.ours;
        for (long targets : new long[] {1L << survey.king, survey.refuges}) {
            over(targets, target -> ours.total(man -> bitCount(survey.checksBy(ours, man, target))));
            over(targets, target -> ours.total(man -> bitCount(survey.safeChecks(man, target))));
            for (Role role : ROLES) {
                over(targets, at -> ours.total(man -> man.role() == role ? bitCount(survey.safeChecks(man, at)) : 0));
            }
        }
        counts.add(survey.theirs.total(man -> bitCount(survey.checksBy(survey.theirs, man, survey.ourKing))));
    }

    /** The least and the total of a count over some squares. */
    private void over(long squares, IntUnaryOperator count) {
        IntSummaryStatistics all = new IntSummaryStatistics();
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            all.accept(count.applyAsInt(Long.numberOfTrailingZeros(rest)));
        }
        counts.add(all.getMin()).add((int) all.getSum());
    }

    /** The five ranks around the king as the mover sees them, each by its distance from the king's file. */
    private void grid() {
        for (int up = -2; up <= 2; up++) {
            int rank = (survey.king >> 3) + (survey.ours.color == Color.WHITE ? up : -up);
            for (int aside = 0; aside <= 2; aside++) {
                long squares = square((survey.king & 7) - aside, rank) | square((survey.king & 7) + aside, rank);
                for (Survey.Side side : survey.sides()) {
                    counts.add(side.attacksOn(squares)).add(bitCount(squares & side.squares));
                }
            }
        }
    }

    private static long square(int file, int rank) {
        return ((file | rank) & ~7) == 0 ? 1L << (8 * rank + file) : 0;
    }

    private void placement(Twin twin) {
        long lines = Attacks.of(Color.WHITE, Role.QUEEN, survey.king, 0);
        int home = survey.ours.color == Color.WHITE ? 0 : 7;
        List<ToIntFunction<Survey.Man>> measures = List.of(
                man -> survey.filesFromKing(man) + survey.ranksFromKing(man),
                man -> Math.abs((man.square() >> 3) - home),
                man -> Math.min(man.square() & 7, 7 - (man.square() & 7)),
                man -> (int) (lines >>> man.square() & 1));
        for (Survey.Side side : survey.sides()) {
            for (ToIntFunction<Survey.Man> measure : measures) {
                counts.add(side.total(measure));
                ROLES.forEach(role -> counts.add(side.total(man -> man.role() == role ? measure.applyAsInt(man) : 0)));
            }
            counts.add(side.attacksOn(1L << twin.square().ordinal()));
        }
        counts.add(Twin.steps(twin.origin(), twin.square()));
    }

    private void otherMoves(Position before) {
        List<Move> moves = before.legalMoves();
        counts.add(moves.size());
        counts.add((int) moves.stream().filter(before::givesCheck).count());
        counts.add((int) moves.stream()
                .filter(move -> before.pieceAt(move.to()).isPresent())
                .count());
    }
}
