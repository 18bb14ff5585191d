package oneply.models.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import oneply.inference.CheckpointFiles;
import oneply.inference.files.Config;
import oneply.inference.files.FileFaults;
import oneply.inference.files.Safetensors;
import oneply.lab.fault.NotReadyException;
import oneply.models.local.PinnedFile.Role;
import oneply.models.local.Places.Origin;
import oneply.models.local.Places.Place;
import org.jspecify.annotations.Nullable;

/** Which of a pinned model's files are on this machine, and where. It shows the checkpoint no other file. */
final class Survey implements CheckpointFiles {
    private final Places places;
    private final Function<Path, Optional<String>> hashOf;
    private final Map<String, Path> found = new LinkedHashMap<>();
    private final List<Gap> gaps = new ArrayList<>();

    /** A file of which there is no good copy; {@code damage} says what is wrong with a bad one. */
    record Gap(Repository from, PinnedFile file, @Nullable String damage) {
        String name() {
            return from.nameOf(file);
        }
    }

    /** A file for which {@code hashOf} gives nothing is judged by its size. */
    Survey(List<Repository> repositories, Places places, Function<Path, Optional<String>> hashOf) {
        this.places = places;
        this.hashOf = hashOf;
        for (Repository from : repositories) {
            List<Place> candidates = places.of(from);
            from.files().stream()
                    .filter(file -> file.role() != Role.LICENCE)
                    .forEach(file -> seek(from, file, candidates));
        }
    }

    List<Gap> gaps() {
        return List.copyOf(gaps);
    }

    /** By their names in the checkpoint, in the order of the declaration. */
    Map<String, Path> found() {
        return new LinkedHashMap<>(found);
    }

    @Override
    public Path resolve(String name) {
        return found.getOrDefault(name, places.own().resolve(name));
    }

    @Override
    public List<String> list(String folder) {
        return found.keySet().stream()
                .filter(name -> name.startsWith(folder + "/"))
                .sorted()
                .toList();
    }

    private void seek(Repository from, PinnedFile file, List<Place> candidates) {
        String damage = null;
        for (Place place : candidates) {
            Path path = place.folder().resolve(file.path());
            boolean stranger = place.origin() == Origin.OTHER_REVISION;
            if (!Files.exists(path) || (stranger && file.sha256() == null)) {
                continue;
            }
            String problem = problem(from, file, path, place.origin());
            if (problem == null) {
                found.put(from.nameOf(file), path);
                return;
            } else if (damage == null && !stranger) {
                damage = problem;
            }
        }
        gaps.add(new Gap(from, file, damage));
    }

    private @Nullable String problem(Repository from, PinnedFile file, Path path, Origin origin) {
        try {
            long bytes = FileFaults.requireFile(path);
            if (file.role() == Role.ADAPTER) {
                return adapterProblem(from, path);
            } else if (file.role() == Role.SETTINGS && (origin == Origin.CHOSEN || origin == Origin.CACHE)) {
                Config.read(path);
                return null;
            } else if (bytes != file.bytes()) {
                return String.format(
                        Locale.ROOT,
                        "%s %s: it has %,d bytes, not %,d.",
                        path,
                        bytes < file.bytes() ? "is cut short, or is another file" : "is another file",
                        bytes,
                        file.bytes());
            }
            return hashOf.apply(path)
                    .filter(hash -> !hash.equals(file.sha256()))
                    .map(hash -> path + " has changed: its SHA-256 is " + hash + ", not " + file.sha256() + ".")
                    .orElse(null);
        } catch (NotReadyException e) {
            return e.getMessage();
        }
    }

    /** An adapter for another engine would be left out unseen, and the answers would change. */
    private static @Nullable String adapterProblem(Repository from, Path path) {
        if (!path.toString().endsWith(".json")) {
            Safetensors.open(path);
            return null;
        }
        String engine = Config.read(path).get("base_engine_sha256").text("");
        return from.files().stream().anyMatch(file -> engine.equals(file.sha256()))
                ? null
                : path + " is not an adapter for the pinned engine.";
    }
}
