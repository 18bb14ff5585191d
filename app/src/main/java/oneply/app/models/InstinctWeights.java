package oneply.app.models;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import oneply.app.sets.Sets;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.instinct.InstinctFit;
import oneply.lab.run.Progress;
import oneply.store.files.FileFaults;

/** Fits instinct again, away from the shipped sets, into a file. */
public final class InstinctWeights {
    private InstinctWeights() {}

    /** Returns how many positions the weights were fitted on. */
    public static int write(Path file, long seed, int games, Sets sets, Progress progress) {
        // The fit takes minutes, so a file that cannot be made is refused first.
        if (Files.exists(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new BadInputException("--out must name a new file in a folder that exists, not " + file + ".");
        }
        InstinctFit fit = InstinctFit.of(
                seed, games, sets.shippedNames().stream().map(sets::open).toList(), progress);
        try {
            Files.write(file, fit.weights(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new FaultException("cannot write " + file + ": " + FileFaults.reason(e) + ".", e);
        }
        return fit.positions();
    }
}
