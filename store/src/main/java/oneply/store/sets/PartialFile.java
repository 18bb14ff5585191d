package oneply.store.sets;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** A hidden file that gets its real name only when complete. Its lock tells a live one from one left by a kill. */
final class PartialFile implements Closeable {
    private static final String PREFIX = ".partial-";
    // Closing any channel to a file drops this process's lock on it, so the sweep must not open our own files.
    private static final String OUR_PREFIX = PREFIX + UUID.randomUUID() + "-";

    private final Path path;
    private final FileChannel channel;

    PartialFile(Path folder) throws IOException {
        path = folder.resolve(OUR_PREFIX + UUID.randomUUID());
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            path.toFile().deleteOnExit();
        } catch (IllegalStateException exiting) {
            // A signal came just now. The next sweep deletes the file.
        }
        tryLock(channel);
    }

    /** Deletes the partial files of processes that died. */
    static void sweep(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path file : files) {
                if (!file.getFileName().toString().startsWith(OUR_PREFIX) && isAbandoned(file)) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    void sync() throws IOException {
        channel.force(true);
    }

    void renameTo(Path target) throws IOException {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
    }

    private static boolean isAbandoned(Path file) {
        try (FileChannel other = FileChannel.open(file, StandardOpenOption.WRITE)) {
            return tryLock(other);
        } catch (IOException e) {
            return false;
        }
    }

    // Some network file systems have no locks. There, sets are still written, and nothing is swept.
    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException e) {
            return false;
        }
    }
}
