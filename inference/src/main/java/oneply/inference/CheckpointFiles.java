package oneply.inference;

import java.nio.file.Path;
import java.util.List;
import oneply.inference.vega.VegaBlueprint;

/** Where a checkpoint's files are. Names are relative to the checkpoint, with {@code /} between folders. */
public interface CheckpointFiles {
    /** The file need not exist. It may be a symbolic link, and is never written. */
    Path resolve(String name);

    /** The names of a sub-folder's entries, sorted and ready for {@link #resolve}; none if there is no such folder. */
    List<String> list(String folder);

    /** Everything in one folder, with Vega's backbone in its sub-folder {@code backbone}. */
    static CheckpointFiles in(Path folder) {
        return in(folder, folder.resolve(VegaBlueprint.BACKBONE));
    }

    /** As {@link #in(Path)}, with the names under {@code backbone/} found in a folder of their own. */
    static CheckpointFiles in(Path folder, Path backbone) {
        return new Folders(folder, backbone);
    }
}
