package oneply.models.local;

import org.jspecify.annotations.Nullable;

/**
 * One file of a repository at its pinned revision.
 *
 * @param bytes an estimate for an adapter
 * @param sha256 null for an adapter
 */
public record PinnedFile(String path, long bytes, @Nullable String sha256, Role role) {
    /** What a copy of the file is held to. */
    public enum Role {
        /** Its size and hash. */
        EXACT,
        /** The same when downloaded. The makers ship other spellings of it, which are judged by their contents. */
        SETTINGS,
        /** No hash is published. It must be well formed, and made for a file that has one. */
        ADAPTER,
        /** Downloaded with the weights, and not needed to run them. */
        LICENCE
    }

    public static PinnedFile exact(String path, long bytes, String sha256) {
        return new PinnedFile(path, bytes, sha256, Role.EXACT);
    }

    public static PinnedFile adapter(String path, long aboutBytes) {
        return new PinnedFile(path, aboutBytes, null, Role.ADAPTER);
    }

    public PinnedFile as(Role other) {
        return new PinnedFile(path, bytes, sha256, other);
    }
}
