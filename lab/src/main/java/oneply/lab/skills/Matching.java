package oneply.lab.skills;

import static java.lang.Long.bitCount;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import oneply.lab.statement.ForcedMate;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;

/** What the twins of a longer mate must share after one move: the replies, and the counts that give most away. */
final class Matching {
    private record Profile(List<Move> replies, List<Integer> counts) {}

    private final Move move;

    /** A twin takes part in many pairs. */
    private final IdentityHashMap<Twin, Profile> known = new IdentityHashMap<>();

    Matching(Move move) {
        this.move = move;
    }

    boolean matches(Twin one, Twin other) {
        return known.computeIfAbsent(one, this::profile).equals(known.computeIfAbsent(other, this::profile));
    }

    private Profile profile(Twin twin) {
        Position after = twin.position().play(move);
        AttackMaps maps = new AttackMaps(after);
        List<Integer> counts = new ArrayList<>();
        for (long region : new long[] {maps.ring, 1L << move.to().ordinal(), maps.landings}) {
            counts.add(bitCount(region & maps.free()));
            for (AttackMaps.Side side : maps.sides()) {
                counts.add(side.attacksOn(region));
                counts.add(bitCount(region & side.squares));
            }
        }
        // One safe square is enough to refute a mate, so totals would hide it.
        for (long rest = maps.refuges; rest != 0; rest &= rest - 1) {
            int refuge = Long.numberOfTrailingZeros(rest);
            long ring = AttackMaps.around(1L << refuge);
            counts.add(bitCount(ring & maps.free()));
            counts.add(maps.ours.total(man -> bitCount(maps.safeChecks(man, refuge))));
            counts.add(maps.ours.total(man -> bitCount(maps.safeChecks(man, refuge) & ring)));
        }
        for (AttackMaps.Side side : maps.sides()) {
            counts.add(side.total(man -> Math.max(maps.filesFromKing(man), maps.ranksFromKing(man))));
            counts.add(maps.pinned(side));
        }
        counts.add(ForcedMate.inOne(twin.position()) ? 1 : 0);
        counts.add(after.inCheck() ? -1 : ForcedMate.inOne(passed(after)) ? 1 : 0);
        return new Profile(after.legalMoves(), counts);
    }

    /** The same men with the other side to move, where its mates are threats. */
    private static Position passed(Position position) {
        String men = position.key().split(" ", 2)[0];
        return Fen.parse(men + (position.turn() == Color.WHITE ? " b" : " w") + " - -");
    }
}
