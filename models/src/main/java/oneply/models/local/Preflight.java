package oneply.models.local;

import oneply.inference.Checkpoint;
import oneply.inference.CheckpointFiles;
import oneply.inference.language.LanguageShape;
import oneply.lab.decision.Precision;
import oneply.lab.fault.NotReadyException;

/** What can be known of a language model before its weights cost anyone a download. */
final class Preflight {
    private Preflight() {}

    /** Checks the architecture, template, labels and memory (for int8, which takes least), and returns the model's window. */
    static int language(CheckpointFiles files, Loader loader) {
        LanguageShape shape = new LanguageShape(files::resolve);
        long needed = Checkpoint.memoryNeededBytes(shape.weightBytes(Precision.INT8));
        shape.readLayout();
        try {
            loader.requireMemory(needed);
        } catch (NotReadyException e) {
            throw new NotReadyException(
                    "even in int8 " + e.getMessage() + " Or choose a smaller model. " + LanguageShape.SERVE_INSTEAD);
        }
        return shape.windowTokens();
    }
}
