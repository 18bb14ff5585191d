package oneply.download;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.run.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Gets pinned files. A file appears at its target only whole and with the right hash. What arrived before a break,
 * an interrupt or a kill is kept, and the next fetch asks only for the rest. Any number of threads and processes may
 * fetch the same file at once. Ask {@link Consents} first.
 */
public final class Downloader {
    private static final int ATTEMPTS_WITHOUT_GAIN = 4;
    private static final int MOST_UNPINNED_BYTES = 32 << 20;
    /** The Hugging Face Hub counts requests over five minutes. */
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(6);

    private final Map<String, String> environment;
    private final Duration stall;
    private final Duration firstPause;

    /** The environment gives the proxy, if there is one. */
    public Downloader(Map<String, String> environment) {
        this(environment, Duration.ofSeconds(30), Duration.ofMillis(500));
    }

    /**
     * With other waits.
     *
     * @param stall how long a server may send nothing
     * @param firstPause the wait after a failed attempt, which then doubles
     */
    public Downloader(Map<String, String> environment, Duration stall, Duration firstPause) {
        this.environment = environment;
        this.stall = stall;
        this.firstPause = firstPause;
    }

    /**
     * Fetches each file that is not already there with its hash. An interrupt cancels.
     *
     * @param token a bearer token, sent only to the scheme, host and port of each file's own address
     * @param progress hears bytes, over all the files
     */
    public void fetch(List<RemoteFile> files, @Nullable String token, Progress progress) throws InterruptedException {
        if (files.isEmpty()) {
            return;
        }
        requireSpace(
                files.get(0).target(),
                files.stream().mapToLong(Downloader::missingBytes).sum());
        HttpClient client = client(token);
        long total = files.stream().mapToLong(RemoteFile::bytes).sum();
        long done = 0;
        for (RemoteFile file : files) {
            long before = done;
            Source source = source(client, token, file.address(), file.target());
            fetchOne(new Transfer(source, file), size -> progress.update(before + size, total));
            done += file.bytes();
            progress.update(done, total);
        }
    }

    /** Gets a small file of which neither size nor hash is known, in one piece. The caller checks what it holds. */
    public void fetchUnpinned(URI address, Path target, @Nullable String token) throws InterruptedException {
        byte[] content = whole(source(client(token), token, address, target));
        try (LockFile ignored = LockFile.on(target)) {
            Path draft = target.resolveSibling(target.getFileName() + ".part");
            Files.move(Files.write(draft, content), target, ATOMIC_MOVE);
        } catch (IOException e) {
            throw new FaultException("cannot write " + target + ": " + e, e);
        }
    }

    /** Gets a small document, such as a list of files. Faults call it {@code name}. */
    public byte[] read(URI address, String name, @Nullable String token) throws InterruptedException {
        return whole(new Source(client(token), stall, token, address, name));
    }

    /** Fails unless the disk that holds, or will hold, this path has so many bytes free. */
    public static void requireSpace(Path path, long bytes) {
        Path existing = path.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            long free = Files.getFileStore(existing).getUsableSpace();
            if (free < bytes) {
                throw new FaultException("the download needs " + Offer.size(bytes) + " in " + existing + ", and only "
                        + Offer.size(free) + " are free. Make room, or set ONEPLY_HOME to a folder on another disk.");
            }
        } catch (IOException unknown) {
            // Some mounts cannot say. A full disk is then found by the write that fails.
        }
    }

    private HttpClient client(@Nullable String token) {
        if (token != null && !token.matches("\\p{Graph}+")) {
            throw new BadInputException(
                    "the access token is empty, or has a space or a character outside ASCII in it.");
        }
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(new Proxies(environment))
                .build();
    }

    private Source source(HttpClient client, @Nullable String token, URI address, Path target) {
        return new Source(client, stall, token, address, String.valueOf(target.getFileName()));
    }

    private byte[] whole(Source source) throws InterruptedException {
        for (int failures = 1; ; failures++) {
            try {
                return source.whole(MOST_UNPINNED_BYTES);
            } catch (IOException e) {
                pauseOrGiveUp(source, failures, e);
            }
        }
    }

    private void pauseOrGiveUp(Source source, int failures, IOException last) throws InterruptedException {
        Duration asked = last instanceof Source.Busy busy ? busy.pause : Duration.ZERO;
        if (failures == ATTEMPTS_WITHOUT_GAIN || asked.compareTo(LONGEST_PAUSE) > 0) {
            throw source.refused(Objects.requireNonNullElse(last.getMessage(), last.toString())
                    + ". Try again later; what has arrived is kept.");
        }
        Thread.sleep(Math.max(asked.toMillis(), (firstPause.toMillis() << failures) / 2));
    }

    private static long missingBytes(RemoteFile file) {
        return file.target().toFile().length() == file.bytes()
                ? 0
                : Math.max(0, file.bytes() - file.partial().toFile().length());
    }

    private void fetchOne(Transfer transfer, LongConsumer size) throws InterruptedException {
        RemoteFile file = transfer.file();
        try (LockFile ignored = LockFile.on(file.target())) {
            if (file.checksum().matches(file.target())) {
                return;
            }
            boolean resumed = Files.exists(file.partial());
            // What an earlier process left may be at fault, and not the server.
            if (!complete(transfer, size) && !(resumed && complete(transfer, size))) {
                throw transfer.source()
                        .refused("what arrived does not have the pinned "
                                + file.checksum().algorithm() + " and was deleted");
            }
            Files.move(file.partial(), file.target(), ATOMIC_MOVE);
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw new FaultException("cannot write " + file.target() + ": " + e, e);
        }
    }

    /** Fills the partial file, and says whether it has the right hash. If not, it is deleted. */
    private boolean complete(Transfer transfer, LongConsumer size) throws IOException, InterruptedException {
        RemoteFile file = transfer.file();
        try (FileChannel partial = FileChannel.open(file.partial(), CREATE, WRITE)) {
            long most = partial.size();
            int failures = 0;
            while (partial.size() < file.bytes()) {
                try {
                    transfer.into(partial, size);
                } catch (ClosedByInterruptException e) {
                    throw e;
                } catch (IOException e) {
                    failures = partial.size() > most ? 0 : failures + 1;
                    most = Math.max(most, partial.size());
                    pauseOrGiveUp(transfer.source(), failures, e);
                }
            }
            partial.force(true);
        }
        if (file.checksum().matches(file.partial())) {
            return true;
        }
        Files.delete(file.partial());
        return false;
    }
}
