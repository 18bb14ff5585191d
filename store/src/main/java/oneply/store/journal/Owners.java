package oneply.store.journal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import oneply.lab.fault.FaultException;

/** Who may write to a run. Ownership is a lock on a file, which the system releases however its process dies. */
final class Owners {
    // Closing any channel to a file drops the whole process's lock on it, so a held file is never opened again.
    private static final Map<Path, FileChannel> HELD = new HashMap<>();

    // Another process that merely looks holds the lock for an instant.
    private static final int CLAIM_TRIES = 10;
    private static final long CLAIM_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Path folder;

    Owners(Path folder) {
        try {
            this.folder = Files.createDirectories(folder).toRealPath();
        } catch (IOException e) {
            throw fault(folder, e);
        }
    }

    boolean claim(String run) {
        for (int tries = 0; tries < CLAIM_TRIES; tries++) {
            if (tryClaim(run)) {
                return true;
            }
            LockSupport.parkNanos(CLAIM_PAUSE_NANOS);
        }
        return false;
    }

    void release(String run) {
        synchronized (HELD) {
            FileChannel channel = HELD.remove(lockFile(run));
            try {
                if (channel != null) {
                    channel.close();
                }
            } catch (IOException e) {
                throw fault(folder, e);
            }
        }
    }

    boolean owned(String run) {
        synchronized (HELD) {
            if (HELD.containsKey(lockFile(run))) {
                return true;
            }
            try (FileChannel channel = FileChannel.open(lockFile(run), StandardOpenOption.READ)) {
                return channel.tryLock(0, Long.MAX_VALUE, true) == null;
            } catch (NoSuchFileException e) {
                return false;
            } catch (IOException e) {
                throw fault(folder, e);
            }
        }
    }

    void requestStop(String run) {
        try {
            Files.write(stopFile(run), new byte[0]);
        } catch (IOException e) {
            throw fault(folder, e);
        }
    }

    boolean stopRequested(String run) {
        return Files.exists(stopFile(run));
    }

    private boolean tryClaim(String run) {
        synchronized (HELD) {
            if (HELD.containsKey(lockFile(run))) {
                return false;
            }
            try {
                FileChannel channel =
                        FileChannel.open(lockFile(run), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (channel.tryLock() == null) {
                    channel.close();
                    return false;
                }
                HELD.put(lockFile(run), channel);
                Files.deleteIfExists(stopFile(run));
                return true;
            } catch (IOException e) {
                throw fault(folder, e);
            }
        }
    }

    private Path lockFile(String run) {
        return folder.resolve(run + ".lock");
    }

    private Path stopFile(String run) {
        return folder.resolve(run + ".stop");
    }

    private static FaultException fault(Path folder, IOException e) {
        return new FaultException(
                "cannot keep track of running runs in " + folder + " (" + e
                        + "). The data folder must be writable and have space.",
                e);
    }
}
