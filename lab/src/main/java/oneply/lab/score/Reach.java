package oneply.lab.score;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How deep a run beats chance and every rival.
 *
 * @param depth the deepest mate up to which every group of the run beats them; null if the first is not
 * @param lookahead whether a whole group from mate in two on beats them, instinct included. Another shortcut could still
 *     explain it, which only twins rule out.
 */
public record Reach(@Nullable Integer depth, boolean lookahead) {
    static Reach of(List<Claim> claims) {
        List<Claim> whole = claims.stream().filter(claim -> !claim.hard()).toList();
        return new Reach(
                whole.stream()
                        .takeWhile(Claim::beyondShortcuts)
                        .map(Claim::mateIn)
                        .reduce(Math::max)
                        .orElse(null),
                whole.stream().anyMatch(claim -> claim.mateIn() > 1 && claim.beyondShortcuts()));
    }
}
