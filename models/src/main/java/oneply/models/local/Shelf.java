package oneply.models.local;

import java.nio.file.Path;
import oneply.download.Consents;

/** What the local models of one data folder have in common. */
record Shelf(Path folder, Hub hub, Consents consents, Hashes hashes, Verdicts verdicts, Loader loader) {
    /** Where a model is downloaded to. Another revision gets another folder. */
    Path ownCopy(PinnedModel model) {
        return folder.resolve(model.name()).resolve(model.repositories().get(0).revision());
    }

    /** Holds a folder for each revision of a model that was added from the hub. Its name may be any file's here. */
    Path addedCopies(String name) {
        return folder.resolve("hub").resolve(name);
    }
}
