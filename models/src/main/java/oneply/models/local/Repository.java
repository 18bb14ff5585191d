package oneply.models.local;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a model needs from one Hugging Face repository.
 *
 * @param folder where they belong in the checkpoint: empty, or a name and a slash
 * @param bundle another repository with the same files, a copy of which serves too
 */
public record Repository(
        String id,
        String revision,
        String folder,
        List<PinnedFile> files,
        @Nullable Bundle bundle) {
    /** A repository of several checkpoints, and this one's folder in it. */
    public record Bundle(String id, String revision, String folder) {}

    String nameOf(PinnedFile file) {
        return folder + file.path();
    }
}
