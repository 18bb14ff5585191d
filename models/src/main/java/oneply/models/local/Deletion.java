package oneply.models.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.stream.Stream;
import oneply.lab.fault.FaultException;

/** Deletes a folder of ours. A link in it is deleted, and never followed. */
final class Deletion {
    private Deletion() {}

    /** Returns the bytes freed. */
    static long ofTree(Path folder) {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return 0;
        }
        long freed = 0;
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                BasicFileAttributes file =
                        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                Files.delete(path);
                freed += file.isRegularFile() ? file.size() : 0;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new FaultException("Cannot delete " + folder + ": " + e, e);
        }
        return freed;
    }
}
