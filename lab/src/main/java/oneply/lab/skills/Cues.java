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
    private final AttackMaps maps;

    private Cues(Position after) {
        maps = new AttackMaps(after);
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
            maps.ring,
            AttackMaps.around(maps.ring) & ~maps.ring,
            AttackMaps.around(maps.refuges),
            AttackMaps.around(1L << maps.ourKing),
            maps.ours.squares,
            maps.theirs.squares,
            -1L
        };
        for (long region : regions) {
            counts.add(bitCount(region & maps.free()));
            for (AttackMaps.Side side : maps.sides()) {
                long alone = region & ~(side == maps.ours ? maps.theirs : maps.ours).once;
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
        AttackMaps.Side ours = maps.ours;
        for (long targets : new long[] {1L << maps.king, maps.refuges}) {
            over(targets, target -> ours.total(man -> bitCount(maps.checksBy(ours, man, target))));
            over(targets, target -> ours.total(man -> bitCount(maps.safeChecks(man, target))));
            for (Role role : ROLES) {
                over(targets, at -> ours.total(man -> man.role() == role ? bitCount(maps.safeChecks(man, at)) : 0));
            }
        }
        counts.add(maps.theirs.total(man -> bitCount(maps.checksBy(maps.theirs, man, maps.ourKing))));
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
            int rank = (maps.king >> 3) + (maps.ours.color == Color.WHITE ? up : -up);
            for (int aside = 0; aside <= 2; aside++) {
                long squares = square((maps.king & 7) - aside, rank) | square((maps.king & 7) + aside, rank);
                for (AttackMaps.Side side : maps.sides()) {
                    counts.add(side.attacksOn(squares)).add(bitCount(squares & side.squares));
                }
            }
        }
    }

    private static long square(int file, int rank) {
        return ((file | rank) & ~7) == 0 ? 1L << (8 * rank + file) : 0;
    }

    private void placement(Twin twin) {
        long lines = Attacks.of(Color.WHITE, Role.QUEEN, maps.king, 0);
        int home = maps.ours.color == Color.WHITE ? 0 : 7;
        List<ToIntFunction<AttackMaps.Man>> measures = List.of(
                man -> maps.filesFromKing(man) + maps.ranksFromKing(man),
                man -> Math.abs((man.square() >> 3) - home),
                man -> Math.min(man.square() & 7, 7 - (man.square() & 7)),
                man -> (int) (lines >>> man.square() & 1));
        for (AttackMaps.Side side : maps.sides()) {
            for (ToIntFunction<AttackMaps.Man> measure : measures) {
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
