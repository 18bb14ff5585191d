package oneply.models.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import oneply.inference.Architecture;
import oneply.inference.CheckpointFiles;
import oneply.inference.files.Config;
import oneply.inference.vega.VegaBlueprint;
import oneply.lab.fault.NotReadyException;

/** Finds the backbone of a fine-tuned Vega, which is usually saved without one. */
record Backbones(List<PinnedModel> pinned, Shelf shelf) {
    private static final String FOLDER = VegaBlueprint.BACKBONE + "/";

    CheckpointFiles filesOf(Architecture architecture, Path folder) {
        CheckpointFiles own = CheckpointFiles.in(folder);
        if (architecture != Architecture.VEGA || Files.exists(folder.resolve(FOLDER))) {
            return own;
        }
        String wanted = Config.read(folder.resolve(VegaBlueprint.CONFIG))
                .get("backbone")
                .text("");
        String remedy = folder + " has no backbone. Put the files of its backbone in " + folder.resolve(FOLDER);
        for (PinnedModel model : pinned) {
            for (Repository from : model.repositories()) {
                if (from.id().equals(wanted) && from.folder().equals(FOLDER)) {
                    Places places = new Places(shelf.ownCopy(model), null, shelf.hub());
                    Survey survey = new Survey(
                            List.of(from),
                            places,
                            file -> Optional.of(shelf.hashes().of(file)));
                    if (!survey.gaps().isEmpty()) {
                        throw new NotReadyException(remedy + ", or share that of " + model.name()
                                + ": `oneply models download " + model.name() + "`.");
                    }
                    return new Borrowing(own, survey);
                }
            }
        }
        throw new NotReadyException(remedy + ".");
    }

    private record Borrowing(CheckpointFiles own, CheckpointFiles lender) implements CheckpointFiles {
        @Override
        public Path resolve(String name) {
            return (name.startsWith(FOLDER) ? lender : own).resolve(name);
        }

        @Override
        public List<String> list(String folder) {
            return own.list(folder);
        }
    }
}
