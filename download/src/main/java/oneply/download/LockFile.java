package oneply.download;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Lets one thread of one process at a time work on something. The system frees it when its holder dies. */
public final class LockFile implements AutoCloseable {
    private static final long POLL_MS = 20;
    /** Closing any channel on a file drops this process's lock on it, so threads must queue before they open one. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    private LockFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Waits for the lock on {@code subject}, a hidden file beside it, and makes their folder if need be. */
    public static LockFile on(Path subject) throws IOException, InterruptedException {
        Path folder = subject.toAbsolutePath().resolveSibling(".").normalize();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path path = folder.toRealPath().resolve("." + subject.getFileName() + ".lock");
        while (!HELD_HERE.add(path)) {
            Thread.sleep(POLL_MS);
        }
        FileChannel channel = null;
        try {
            channel = FileChannel.open(path, CREATE, WRITE);
            while (channel.tryLock() == null) {
                Thread.sleep(POLL_MS);
            }
            return new LockFile(path, channel);
        } catch (IOException | InterruptedException | RuntimeException e) {
            try {
                if (channel != null) {
                    channel.close();
                }
            } finally {
                HELD_HERE.remove(path);
            }
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            HELD_HERE.remove(path);
        }
    }
}
