package oneply.engines.stockfish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import oneply.download.LockFile;
import oneply.lab.fault.FaultException;

/** The step of the Maven build that puts Stockfish Lite beside the jars. */
public final class LayOutLite {
    private static final Duration DOWNLOAD_TIME = Duration.ofHours(2);

    private LayOutLite() {}

    /** Takes a cache folder that outlives the build, and the folder of the jars. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Release release = Release.PINNED;
        String name = release.lite().name();
        BuildFolder target = new BuildFolder(release, release.lite(), Path.of(args[1], name));
        if (target.isIntact()) {
            target.writeNotes();
            return;
        }
        BuildFolder cache = new BuildFolder(release, release.lite(), Path.of(args[0], name + "-" + release.version()));
        try (LockFile ignored = LockFile.on(cache.path())) {
            if (!cache.isIntact()) {
                fetch(cache);
            }
            target.copyFrom(cache);
        }
    }

    private static void fetch(BuildFolder cache) throws IOException, InterruptedException {
        Release release = cache.release();
        String spec = Release.PACKAGE + "@" + release.version();
        System.err.println("oneply: getting " + cache.build().title() + " (" + Release.LICENCE + ") with npm pack "
                + spec + ": " + release.bytes() / 1_000_000 + " MB, once");
        Path tarball = Files.createDirectories(cache.path()).resolve(release.tarball());
        try {
            Npm.run(cache.path(), Map.of(), DOWNLOAD_TIME, "pack", spec, "--ignore-scripts", "--prefer-offline");
            if (!release.checksum().matches(tarball)) {
                throw new FaultException("npm gave a " + release.tarball()
                        + " that does not have the pinned SHA-512. Check `npm config get registry`.");
            }
            cache.unpack(tarball);
        } finally {
            Files.deleteIfExists(tarball);
        }
    }
}
