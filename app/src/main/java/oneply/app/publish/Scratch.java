package oneply.app.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** A folder that lasts for one task. It goes even if the process is told to end, and after a kill with the next. */
public final class Scratch implements AutoCloseable {
    private static final String LOCK = "lock";
    /** A folder has no lock only just after it was made, or if it is from a version that took none. */
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(10);
    /** Their locks must not be tried: closing any channel to a file lets go of this process's lock on it. */
    private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;
    private final Thread onExit = new Thread(this::discard, "discard-scratch");

    private Scratch(Path root) throws IOException {
        this.root = root;
        OURS.add(root);
        lock = FileChannel.open(root.resolve(LOCK), CREATE, WRITE);
        lock.lock();
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onExit));
    }

    static Scratch anywhere() throws IOException {
        return in(Path.of(System.getProperty("java.io.tmpdir")), "oneply-site");
    }

    /** On the same file system, so that a rename moves things between them. */
    public static Scratch beside(Path path) throws IOException {
        return in(requireNonNull(path.getParent()), "." + path.getFileName() + ".part");
    }

    private static synchronized Scratch in(Path parent, String prefix) throws IOException {
        Scratch made = new Scratch(Files.createTempDirectory(parent.toRealPath(), prefix));
        String name = Pattern.quote(prefix) + "\\d{10,}(\\.gone)?";
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(
                made.root.getParent(), path -> path.getFileName().toString().matches(name))) {
            earlier.forEach(made::deleteIfAbandoned);
        }
        return made;
    }

    private void deleteIfAbandoned(Path other) {
        try {
            if (!OURS.contains(other)
                    && Files.isDirectory(other, NOFOLLOW_LINKS)
                    && Files.getOwner(other).equals(Files.getOwner(root))
                    && abandoned(other)) {
                new Folder(other).delete();
            }
        } catch (IOException | UncheckedIOException ignored) {
            // Another process is deleting it too, and it is in nobody's way.
        }
    }

    private static boolean abandoned(Path folder) throws IOException {
        try (FileChannel theirs = FileChannel.open(folder.resolve(LOCK), WRITE)) {
            return theirs.tryLock() != null;
        } catch (NoSuchFileException e) {
            return Files.getLastModifiedTime(folder)
                    .toInstant()
                    .isBefore(Instant.now().minus(TIME_TO_LOCK));
        }
    }

    public Path resolve(String name) {
        return root.resolve(name);
    }

    Path home() throws IOException {
        return Files.createDirectories(resolve("home"));
    }

    @Override
    public void close() throws IOException {
        lock.close();
        new Folder(root).delete();
        OURS.remove(root);
        unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onExit));
    }

    private static void unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException exiting) {
            // A run that Ctrl-C has stopped may still write its report.
        }
    }

    private void discard() {
        try {
            // Renamed first, since the task may still be writing into it.
            new Folder(Files.move(root, root.resolveSibling(root.getFileName() + ".gone"))).delete();
        } catch (IOException ignored) {
            // The process is ending, and the folder is a hidden or a temporary one.
        }
    }
}
