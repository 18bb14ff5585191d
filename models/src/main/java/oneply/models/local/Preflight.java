package oneply.models.local;

import oneply.inference.Checkpoint;
import oneply.inference.CheckpointFiles;
import oneply.inference.language.LanguageShape;
import oneply.lab.fault.NotReadyException;

/** What can be known of a language model before its weights cost anyone a download. */
final class Preflight {
    private Preflight() {}

    /** Checks the architecture, template, labels and memory, and returns the model's window. */
    static int language(CheckpointFiles files, Loader loader) {
        LanguageShape shape = new LanguageShape(files::resolve);
        long needed = Checkpoint.memoryNeededBytes(shape.weightBytes());
        shape.readLayout();
        try {
            loader.requireMemory(needed);
        } catch (NotReadyException e) {
            throw new NotReadyException(e.getMessage() + " Or choose a smaller model: each parameter takes four bytes."
                    + " A quantised copy takes less. " + LanguageShape.SERVE_INSTEAD);
        }
        return shape.windowTokens();
    }
}
