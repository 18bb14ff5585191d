package oneply.app.models;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import oneply.lab.decision.DecisionModel;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.models.local.PinnedModel;

/**
 * What another machine needs to open the very same model from its own disk. It holds no weights, key or address.
 *
 * @param home the data folder here, which the other machine uses too unless it has its own {@code ONEPLY_HOME}
 * @param declarations a models file with this model alone, and the base of a fit
 * @param folders as named with {@code --model-path}
 * @param hashes the SHA-256 of each file that the model is read from
 */
public record ModelCopy(
        String name, String home, String declarations, Map<String, String> folders, Map<String, String> hashes) {

    public Path homeIn(Map<String, String> environment) {
        String own = environment.getOrDefault("ONEPLY_HOME", "");
        return Path.of(own.isBlank() ? home : own).toAbsolutePath();
    }

    /** Refuses unless every file here has the hash of its original. It downloads nothing. */
    public DecisionModel open(Map<String, String> environment) {
        try {
            Path file = Files.createTempFile("oneply-models", ".json");
            try {
                Files.writeString(file, declarations);
                return open(new Models(
                        homeIn(environment), file, environment, Clock.systemUTC(), PinnedModel.ALL, engine -> false));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new FaultException("cannot write a temporary file: " + e + ".", e);
        }
    }

    private DecisionModel open(Models models) {
        folders.forEach(models::usePath);
        Map<String, String> here = models.copyOf(name).hashes();
        Stream.concat(hashes.keySet().stream(), here.keySet().stream())
                .filter(file -> !Objects.equals(hashes.get(file), here.get(file)))
                .findFirst()
                .ifPresent(file -> {
                    throw new NotReadyException("The file " + file + " of '" + name
                            + "' differs from the one on the machine that started the run. Copy it again.");
                });
        return models.open(name);
    }
}
