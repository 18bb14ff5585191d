package oneply.models.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where copies of a pinned model's files may lie.
 *
 * @param own the folder that downloads fill, and the only one that is ever written
 * @param chosen a folder that the user named
 */
record Places(Path own, @Nullable Path chosen, Hub hub) {
    /** What a folder is to us. */
    enum Origin {
        OWN,
        CHOSEN,
        CACHE,
        /** Another revision in the cache. Its files count only by their hash, and differing is no damage. */
        OTHER_REVISION
    }

    /** A folder that may hold a repository's files under their own paths. */
    record Place(Path folder, Origin origin) {}

    /** In order of preference. A chosen folder stands alone, but it need not hold the backbone. */
    List<Place> of(Repository from) {
        Repository.Bundle bundle = from.bundle();
        if (chosen != null && isChosen(from)) {
            boolean bundled = bundle != null && Files.isDirectory(chosen.resolve(bundle.folder()));
            String folder = bundle != null && bundled ? bundle.folder() : from.folder();
            return List.of(new Place(chosen.resolve(folder), Origin.CHOSEN));
        }
        List<Place> places = new ArrayList<>(List.of(new Place(own.resolve(from.folder()), Origin.OWN)));
        places.addAll(cached(from.id(), from.revision(), ""));
        if (bundle != null) {
            places.addAll(cached(bundle.id(), bundle.revision(), bundle.folder()));
        }
        return places;
    }

    boolean isChosen(Repository from) {
        return chosen != null && (from.folder().isEmpty() || Files.isDirectory(chosen.resolve(from.folder())));
    }

    private List<Place> cached(String repository, String revision, String folder) {
        Path snapshots = hub.snapshots(repository);
        Path pinned = snapshots.resolve(revision);
        try (Stream<Path> all = Files.list(snapshots)) {
            return Stream.concat(
                            Stream.of(new Place(pinned.resolve(folder), Origin.CACHE)),
                            all.filter(other -> !other.equals(pinned))
                                    .sorted()
                                    .map(other -> new Place(other.resolve(folder), Origin.OTHER_REVISION)))
                    .toList();
        } catch (IOException notCached) {
            return List.of();
        }
    }
}
