package oneply.models.local;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import oneply.download.Offer;
import oneply.inference.Checkpoint;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.NotReadyException;
import oneply.lab.fault.Remedy;

/** Loads checkpoints that fit in memory. Without the check, the system would kill the process and say nothing. */
record Loader(LoadedModels loaded, Supplier<FreeMemory> memory, Path int8Folder) {
    static final String SKIP_CHECK = "ONEPLY_SKIP_MEMORY_CHECK";

    LoadedModels.Lease lease(ModelDeclaration declaration, String identity, Supplier<Checkpoint> checkpoint) {
        return loaded.lease(declaration, identity, () -> load(declaration, checkpoint));
    }

    Path int8Weights(String name) {
        return int8Folder.resolve(Precision.base(name));
    }

    static NotReadyException notReady(String name, String cause) {
        return notReady(name, cause, Remedy.NONE);
    }

    static NotReadyException notReady(String name, String cause, Remedy remedy) {
        return new NotReadyException("The model '" + name + "' is not ready: " + cause, remedy);
    }

    private DecisionModel load(ModelDeclaration declaration, Supplier<Checkpoint> files) {
        try {
            Checkpoint checkpoint = files.get();
            Precision precision = Precision.of(declaration.name());
            requireMemory(checkpoint, precision);
            return precision == Precision.INT8
                    ? checkpoint.loadInt8(declaration, int8Weights(declaration.name()))
                    : checkpoint.load(declaration);
        } catch (NotReadyException e) {
            throw notReady(declaration.name(), String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            throw notReady(
                    declaration.name(),
                    "Java ran out of memory loading it. Allow more, for example with JAVA_OPTS=-Xmx1g.");
        }
    }

    private void requireMemory(Checkpoint checkpoint, Precision precision) {
        try {
            requireMemory(checkpoint.memoryNeededBytes(precision));
        } catch (NotReadyException e) {
            long inInt8 = checkpoint.memoryNeededBytes(Precision.INT8);
            throw memory.get().bytes() < inInt8
                    ? e
                    : new NotReadyException(
                            e.getMessage() + " With --precision int8 it needs about " + Offer.size(inInt8) + ".");
        }
    }

    void requireMemory(long needed) {
        FreeMemory free = memory.get();
        if (free.bytes() < needed) {
            List<String> others = loaded.names();
            throw new NotReadyException("it needs about " + Offer.size(needed) + " of memory, and "
                    + (free.containerLimit() ? "this container's limit leaves " : "this machine has ")
                    + Offer.size(free.bytes()) + " free. "
                    + (free.containerLimit() ? "Raise the limit" : "Close other programs")
                    + (others.isEmpty() ? "" : ", or unload " + String.join(" and ", others))
                    + ". To try anyway, set " + SKIP_CHECK + "=1.");
        }
    }
}
