package oneply.app.server.access;

import org.jspecify.annotations.Nullable;

/**
 * Who asks.
 *
 * @param name a member's; null for the others
 */
public record Identity(Role role, @Nullable String name) {
    public static final Identity LOCAL = new Identity(Role.LOCAL, null);
    public static final Identity VISITOR = new Identity(Role.VISITOR, null);

    public enum Role {
        /** Anybody who reaches a server that is not public: the owner of the data folder. */
        LOCAL,
        MEMBER,
        VISITOR
    }

    public boolean visitor() {
        return role == Role.VISITOR;
    }
}
