package oneply.app.http;

import oneply.app.server.access.Identity;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking, and what the server allows.
 *
 * @param role a visitor may only use the routes whose x-access is visitor
 * @param user the member's name
 * @param capUsd the most that this member may spend in all; null without a cap
 * @param spentUsd what the member's runs have cost, or may have; null for others
 */
record Session(
        Mode mode,
        Identity.Role role,
        @Nullable String user,
        @Nullable Double capUsd,
        @Nullable Double spentUsd,
        Limits limits) {
    enum Mode {
        LOCAL,
        PUBLIC
    }

    /** What the server refuses to exceed. */
    record Limits(int requestBytes, long uploadBytes, int activeRuns, int streams) {}
}
