package oneply.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import oneply.download.testing.FileServer;
import oneply.download.testing.FileServer.Seen;
import oneply.lab.fault.FaultException;
import oneply.lab.run.Progress;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DownloaderTest {
    private static final byte[] CONTENT = new byte[300_000];

    static {
        new Random(1).nextBytes(CONTENT);
    }

    @TempDir
    Path folder;

    @AutoClose
    final FileServer server = new FileServer();

    private final URI address = server.serve("/weights", CONTENT);

    /** A second process for {@link #processesAndThreadsFetchOneCopy}. */
    public static void main(String[] args) throws InterruptedException {
        fetch(pinned(URI.create(args[0]), Path.of(args[1])), null, Progress.NONE);
    }

    private static RemoteFile pinned(URI from, Path folder) {
        return new RemoteFile(from, CONTENT.length, FileServer.sha256(CONTENT), folder.resolve("weights.bin"));
    }

    private static void fetch(RemoteFile file, String token, Progress progress) throws InterruptedException {
        new Downloader(Map.of(), Duration.ofSeconds(30), Duration.ZERO).fetch(List.of(file), token, progress);
    }

    private RemoteFile fetch() throws InterruptedException {
        RemoteFile file = pinned(address, folder);
        fetch(file, null, Progress.NONE);
        assertThat(file.target()).hasBinaryContent(CONTENT);
        assertThat(file.partial()).doesNotExist();
        return file;
    }

    private boolean arrived(int bytes) {
        return pinned(address, folder).partial().toFile().length() == bytes;
    }

    @Test
    void reportsProgressOverAllFilesAndFetchesNothingTwice() throws Exception {
        List<Long> done = new ArrayList<>();
        List<RemoteFile> files = List.of(pinned(address, folder), pinned(address, folder.resolve("deep/er")));
        new Downloader(Map.of()).fetch(files, null, (bytes, total) -> {
            assertThat(total).isEqualTo(600_000);
            done.add(bytes);
        });
        assertThat(done).isSorted().hasSizeGreaterThan(4).endsWith(600_000L);
        fetch();
        assertThat(server.requests()).hasSize(2);
    }

    @Test
    void resumesAfterABreakABusyServerAndAStall() throws Exception {
        RemoteFile file = pinned(address, folder);
        server.breakNextAfter(100_000, () -> arrived(100_000));
        server.failNextWith(503);
        server.stallNextAfter(50_000);
        new Downloader(Map.of(), Duration.ofSeconds(5), Duration.ZERO).fetch(List.of(file), null, Progress.NONE);
        assertThat(file.target()).hasBinaryContent(CONTENT);
        assertThat(file.partial()).doesNotExist();
        assertThat(server.requests())
                .extracting(Seen::range)
                .containsExactly(null, "bytes=100000-", "bytes=100000-", "bytes=150000-");
    }

    @Test
    void waitsAsLongAsABusyServerAsksUnlessThatIsTooLong() throws Exception {
        server.failNextWith(429, Map.of("RateLimit", "\"resolvers\";r=0;t=1"));
        long start = System.nanoTime();
        fetch();
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));

        server.failNextWith(429, Map.of("Retry-After", "3600"));
        assertThatThrownBy(() -> new Downloader(Map.of()).read(address, "a list", null))
                .hasMessageContaining("pause of 3600 s");
        assertThat(server.requests()).hasSize(3);
    }

    @Test
    void anUnpinnedFileIsTriedAgainToo() throws Exception {
        server.failNextWith(503);
        server.breakNextAfter(100_000);
        Path target = folder.resolve("unpinned");
        new Downloader(Map.of(), Duration.ofSeconds(30), Duration.ZERO).fetchUnpinned(address, target, null);
        assertThat(target).hasBinaryContent(CONTENT);
    }

    @Test
    void startsAgainWhenTheServerIgnoresRanges() throws Exception {
        server.ignoreRanges();
        server.breakNextAfter(100_000, () -> arrived(100_000));
        fetch();
    }

    @Test
    void anInterruptCancelsAndKeepsWhatArrived() throws Exception {
        RemoteFile file = pinned(address, folder);
        server.stallNextAfter(100_000);
        assertThatThrownBy(() -> fetch(
                        file, null, (done, total) -> Thread.currentThread().interrupt()))
                .isInstanceOf(InterruptedException.class);
        assertThat(file.target()).doesNotExist();
        long kept = Files.size(file.partial());
        fetch();
        assertThat(server.requests()).extracting(Seen::range).containsExactly(null, "bytes=" + kept + "-");
    }

    @Test
    void replacesADamagedPartAndADamagedFile() throws Exception {
        Files.write(pinned(address, folder).partial(), new byte[1000]);
        Files.write(fetch().target(), new byte[CONTENT.length]);
        fetch();
    }

    @Test
    void keepsNothingWithTheWrongHashOrSize() {
        RemoteFile changed = pinned(server.serve("/changed", new byte[CONTENT.length]), folder);
        assertThatThrownBy(() -> fetch(changed, null, Progress.NONE)).hasMessageContaining("pinned SHA-256");
        assertThat(changed.partial()).doesNotExist();
        RemoteFile longer = pinned(server.serve("/longer", Arrays.copyOf(CONTENT, 300_001)), folder);
        assertThatThrownBy(() -> fetch(longer, null, Progress.NONE)).hasMessageContaining("300001 bytes");
        assertThat(longer.target()).doesNotExist();
    }

    @Test
    void givesUpWithTheCause() {
        assertThatThrownBy(() -> fetch(pinned(server.address("/absent"), folder), null, Progress.NONE))
                .hasMessageContaining("HTTP status 404");
        assertThat(server.requests()).hasSize(1);
        assertThatThrownBy(() -> fetch(pinned(server.redirect("/loop", "/loop"), folder), null, Progress.NONE))
                .hasMessageContaining("without end");
        for (int i = 0; i < 4; i++) {
            server.failNextWith(500);
        }
        assertThatThrownBy(this::fetch).isInstanceOf(FaultException.class).hasMessageContaining("HTTP status 500");
    }

    @Test
    void checksTheDiskBeforeAnyRequest() {
        RemoteFile huge = new RemoteFile(address, 1L << 60, FileServer.sha256(CONTENT), folder.resolve("a/huge"));
        assertThatThrownBy(() -> fetch(huge, null, Progress.NONE)).hasMessageContaining("are free");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void theTokenGoesOnlyToItsOwnHost() throws Exception {
        try (FileServer hub = new FileServer()) {
            hub.redirect("/second", address.toString());
            fetch(pinned(hub.redirect("/first", "/second"), folder), "secret", Progress.NONE);
            assertThat(hub.requests())
                    .extracting(Seen::authorization)
                    .containsExactly("Bearer secret", "Bearer secret");
            assertThat(server.requests()).containsExactly(new Seen("/weights", null, null));
        }
    }

    @Test
    void choosesAProxyFromTheEnvironment() {
        Proxies proxies = new Proxies(Map.of("HTTPS_PROXY", "proxy.invalid:3128", "no_proxy", ".inside.invalid"));
        assertThat(proxies.select(URI.create("https://hub.invalid/a")).toString())
                .contains("proxy.invalid", "3128");
        assertThat(proxies.select(URI.create("https://a.inside.invalid/a")).toString())
                .contains("DIRECT");
    }

    @Test
    void processesAndThreadsFetchOneCopy() throws Exception {
        AtomicBoolean othersWait = new AtomicBoolean();
        server.breakNextAfter(100_000, () -> othersWait.get() && arrived(100_000));
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        DownloaderTest.class.getName(),
                        address.toString(),
                        folder.toString())
                .start();
        while (server.requests().isEmpty() && other.isAlive()) {
            Thread.sleep(10);
        }
        FutureTask<RemoteFile> thread = new FutureTask<>(this::fetch);
        FutureTask<RemoteFile> second = new FutureTask<>(this::fetch);
        new Thread(thread).start();
        new Thread(second).start();
        assertThatThrownBy(() -> thread.get(500, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        othersWait.set(true);
        thread.get();
        second.get();
        assertThat(other.waitFor()).isZero();
        assertThat(server.requests()).extracting(Seen::range).containsExactly(null, "bytes=100000-");
    }
}
