package oneply.models.local;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import oneply.download.Downloader;
import oneply.download.Offer;
import oneply.inference.CheckpointFiles;
import oneply.inference.files.FileFaults;
import oneply.inference.files.Fingerprint;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;

/** A language model on the hub that a user has asked to add. Nothing of it is on this machine yet. */
public final class HubCandidate {
    private final String name;
    private final HubListing listing;
    private final Shelf shelf;

    HubCandidate(String name, HubListing listing, Shelf shelf) {
        this.name = name;
        this.listing = listing;
        this.shelf = shelf;
    }

    /** The terms to show before {@link #pin}. */
    public Offer offer() {
        long bytes = Stream.concat(listing.settings().stream(), listing.weights().stream())
                .mapToLong(HubListing.File::bytes)
                .sum();
        return new Offer(name, shelf.hub().source(listing.id()), listing.commit(), listing.licence(), bytes);
    }

    /**
     * Fetches the small files, and has the model declared if they show that it can run here. The call is the user's
     * consent to the {@link #offer}. The weights are left to {@link PinnedEntry#download}.
     *
     * @param declare saves the entry's fields
     */
    public void pin(Consumer<Map<String, Object>> declare) throws InterruptedException {
        Path folder = shelf.addedCopies(name).resolve(listing.commit());
        boolean forget = !Files.exists(folder);
        try {
            List<PinnedFile> files = new ArrayList<>();
            for (HubListing.File file : listing.settings()) {
                files.add(fetch(file, folder.resolve(file.path())));
            }
            declare.accept(checked(folder, files));
            forget = false;
        } finally {
            if (forget) {
                Deletion.ofTree(folder);
            }
        }
        shelf.consents().give(offer());
    }

    /** The entry's fields. After a fault the folder goes, so it names the repository. */
    private Map<String, Object> checked(Path folder, List<PinnedFile> settings) {
        try {
            int window = Preflight.language(CheckpointFiles.in(folder), shelf.loader());
            Stream<PinnedFile> weights = listing.weightsInUse(folder).stream().map(this::large);
            return HubPin.write(
                    listing, window, Stream.concat(settings.stream(), weights).toList());
        } catch (NotReadyException e) {
            throw new NotReadyException("Cannot add '" + name + "': "
                    + String.valueOf(e.getMessage()).replace(folder.toString(), listing.id())
                    + "\nNo weights were fetched.");
        }
    }

    private PinnedFile fetch(HubListing.File file, Path target) throws InterruptedException {
        Hub hub = shelf.hub();
        try {
            new Downloader(hub.environment())
                    .fetchUnpinned(hub.address(listing.id(), listing.commit(), file.path()), target, hub.token());
        } catch (FaultException e) {
            throw listing.gated()
                    ? new FaultException(e.getMessage() + "\n" + HubListing.gatedRemedy(hub, listing.id()), e)
                    : e;
        }
        String sha256 = Fingerprint.sha256Of(target);
        if (!(file.sha256() == null ? blobOf(target).equals(file.blob()) : sha256.equals(file.sha256()))) {
            throw new FaultException("What arrived as " + file.path() + " is not the file that " + hub.endpoint()
                    + " lists for " + listing.id() + ". Try again.");
        }
        return PinnedFile.exact(file.path(), file.bytes(), sha256);
    }

    private PinnedFile large(HubListing.File file) {
        String sha256 = file.sha256();
        if (sha256 == null) {
            throw new NotReadyException(listing.id() + " lists no SHA-256 for " + file.path()
                    + ", so a download could not be checked. Fetch it yourself, and declare the folder with --path.");
        }
        return PinnedFile.exact(file.path(), file.bytes(), sha256);
    }

    private static String blobOf(Path file) {
        try {
            byte[] content = Files.readAllBytes(file);
            MessageDigest digest = MessageDigest.getInstance("SHA-1");
            digest.update(("blob " + content.length + "\0").getBytes(StandardCharsets.US_ASCII));
            return HexFormat.of().formatHex(digest.digest(content));
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
