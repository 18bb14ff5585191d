package oneply.engines.stockfish;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.download.Consents;
import oneply.download.Downloader;
import oneply.download.LockFile;
import oneply.download.Offer;
import oneply.download.RemoteFile;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import org.jspecify.annotations.Nullable;

/** Installs a build in the data folder from the user's npm registry, and removes it. */
public final class Installer {
    private static final String REGISTRY = "ONEPLY_NPM_REGISTRY";
    private static final String TOKEN = "ONEPLY_NPM_TOKEN";

    private final BuildFolder folder;
    private final Consents consents;
    private final Map<String, String> environment;
    private @Nullable String npmRegistry;

    public Installer(BuildFolder folder, Consents consents, Map<String, String> environment) {
        this.folder = folder;
        this.consents = consents;
        this.environment = environment;
    }

    /** What an install would download. It reads npm's configuration, and contacts nothing. */
    public Offer offer() throws InterruptedException {
        Release release = folder.release();
        String source = registry() + "/" + Release.PACKAGE + "/-/" + release.tarball();
        return new Offer(folder.build().name(), source, release.version(), Release.LICENCE, release.bytes());
    }

    public boolean isInstalled() throws InterruptedException {
        try {
            return folder.isIntact();
        } catch (IOException e) {
            throw new FaultException("cannot read " + folder.path() + ": " + e, e);
        }
    }

    /** Needs consent to the current {@link #offer()}. It continues a broken download and repairs a damaged install. */
    public void install(Progress progress) throws InterruptedException {
        if (isInstalled()) {
            return;
        }
        Offer offer = offer();
        consents.require(offer, "Use `oneply engines install " + offer.name() + "`.");
        RemoteFile tarball = new RemoteFile(
                URI.create(offer.source()),
                offer.bytes(),
                folder.release().checksum(),
                folder.path().resolve(folder.release().tarball()));
        try (LockFile ignored = LockFile.on(folder.path())) {
            if (!isInstalled()) {
                long arrived = tarball.partial().toFile().length()
                        + tarball.target().toFile().length();
                Downloader.requireSpace(
                        folder.path(), offer.bytes() - arrived + folder.build().bytes());
                String token = environment.getOrDefault(TOKEN, "").strip();
                new Downloader(environment).fetch(List.of(tarball), token.isEmpty() ? null : token, progress);
                folder.unpack(tarball.target());
                Files.delete(tarball.target());
            }
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw new FaultException("cannot install in " + folder.path() + ": " + e, e);
        }
    }

    /** Deletes the files, any unfinished download and the consent. False if there were no files. */
    public boolean remove() throws InterruptedException {
        consents.withdraw(folder.build().name());
        if (!Files.isDirectory(folder.path())) {
            return false;
        }
        try (LockFile ignored = LockFile.on(folder.path())) {
            try (Stream<Path> files = Files.list(folder.path())) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder.path());
            return true;
        } catch (IOException e) {
            throw new FaultException("cannot delete " + folder.path() + ": " + e, e);
        }
    }

    private String registry() throws InterruptedException {
        String chosen = environment.getOrDefault(REGISTRY, "").strip();
        String address = chosen.isEmpty() ? npmRegistry() : chosen;
        String place = chosen.isEmpty() ? "npm's registry setting" : REGISTRY;
        try {
            URI uri = new URI(address);
            if (uri.getUserInfo() != null) {
                throw new BadInputException(place + " holds a password, which would be shown and recorded. Set "
                        + REGISTRY + " to the bare address and " + TOKEN + " to a token.");
            } else if (uri.getHost() != null && address.matches("https?://[^?#]+")) {
                return address.replaceFirst("/+$", "");
            }
        } catch (URISyntaxException e) {
            // Reported below without the address, which may hold a secret.
        }
        throw new BadInputException(place + " must be an address of the form https://HOST/PATH.");
    }

    /** Asked once: npm is slow to start, and every listing of the engines shows the offer. */
    private synchronized String npmRegistry() throws InterruptedException {
        if (npmRegistry == null) {
            npmRegistry = askNpm();
        }
        return npmRegistry;
    }

    private String askNpm() throws InterruptedException {
        Path anyFolder = Path.of("").toAbsolutePath();
        try {
            // Global mode ignores the settings of whatever project we happen to be run in.
            return Npm.run(anyFolder, environment, Duration.ofMinutes(1), "config", "get", "registry", "--global");
        } catch (IOException | FaultException e) {
            throw new NotReadyException("cannot ask npm for its registry; set " + REGISTRY + ". " + e.getMessage());
        }
    }
}
