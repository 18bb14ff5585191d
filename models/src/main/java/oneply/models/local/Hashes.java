package oneply.models.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import oneply.download.RecordFile;
import oneply.inference.files.FileFaults;
import oneply.inference.files.Fingerprint;

/** The SHA-256 of files, each worked out again only when the file system says that it has changed. */
final class Hashes {
    private final RecordFile<Known> file;

    record Known(String stamp, String sha256) {}

    Hashes(Path file) {
        this.file = new RecordFile<>(file, Known.class);
    }

    /** Reads none of the file. */
    Optional<String> known(Path path) {
        String stamp = stamp(path);
        return Optional.ofNullable(file.read().get(key(path)))
                .filter(known -> known.stamp().equals(stamp))
                .map(Known::sha256);
    }

    String of(Path path) {
        return known(path).orElseGet(() -> {
            // Stamped first, so that a write during the reading leaves a record that matches nothing.
            Known fresh = new Known(stamp(path), Fingerprint.sha256Of(path));
            save(path, fresh);
            return fresh.sha256();
        });
    }

    /** For a file that was checked as it arrived. */
    void remember(Path path, String sha256) {
        save(path, new Known(stamp(path), sha256));
    }

    private void save(Path path, Known known) {
        try {
            file.update(all -> all.put(key(path), known));
        } catch (InterruptedException e) {
            // The record only saves time.
            Thread.currentThread().interrupt();
        }
    }

    private static String key(Path path) {
        try {
            return path.toRealPath().toString();
        } catch (IOException e) {
            throw FileFaults.unreadable(path, e);
        }
    }

    /** A program can put back a file's modification time, but not its change time. */
    private static String stamp(Path path) {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        String attributes = unix ? "unix:size,lastModifiedTime,ctime,ino" : "size,lastModifiedTime,creationTime";
        try {
            return new TreeMap<>(Files.readAttributes(path, attributes)).toString();
        } catch (IOException e) {
            throw FileFaults.unreadable(path, e);
        }
    }
}
