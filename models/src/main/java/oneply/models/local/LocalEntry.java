package oneply.models.local;

import oneply.models.catalogue.ModelEntry;

/** A model that runs on this machine. All who open it share one copy in memory. */
public sealed interface LocalEntry extends ModelEntry permits PinnedEntry, FolderEntry {
    /** Hashes no large file and loads nothing. */
    LocalStatus status();

    /** Runs the published vectors, if there are any, and records the verdict. */
    Verification verify() throws InterruptedException;
}
