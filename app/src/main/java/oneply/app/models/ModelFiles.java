package oneply.app.models;

import java.util.List;
import oneply.download.Offer;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import oneply.models.catalogue.Catalogue;
import oneply.models.local.LocalEntry;
import oneply.models.local.LocalKind;
import oneply.models.local.PinnedEntry;
import oneply.models.local.Verification;

/** Downloading a local model's files, with consent, and checking them. */
public final class ModelFiles {
    private final Catalogue catalogue;
    private final LocalKind local;

    ModelFiles(Catalogue catalogue, LocalKind local) {
        this.catalogue = catalogue;
        this.local = local;
    }

    /** The terms to show before {@link #download}. No host is contacted. */
    public Offer downloadOffer(String name) {
        return pinned(name).offer();
    }

    /** Whether these very terms were agreed to before. */
    public boolean hasConsent(String name) {
        return pinned(name).consented();
    }

    /** Zero if good copies of all its files are on this machine. No host is contacted, but files may be hashed. */
    public long bytesToDownload(String name) {
        return pinned(name).bytesToFetch();
    }

    /**
     * Fetches what is missing and then runs the published vectors. The call is the user's consent to the
     * {@link #downloadOffer}, and is recorded. An interrupt cancels it, and the next call goes on from there.
     */
    public Verification download(String name, Progress progress) throws InterruptedException {
        pinned(name).download(progress);
        return verify(name);
    }

    /** Runs the published vectors, and leaves the model loaded. If it cannot be loaded, the result says why. */
    public Verification verify(String name) throws InterruptedException {
        try {
            return localEntry(name).verify();
        } catch (NotReadyException e) {
            return new Verification(
                    Verification.Verdict.UNCHECKED, "The test vectors could not run. " + e.getMessage(), List.of());
        }
    }

    LocalEntry localEntry(String name) {
        if (catalogue.entry(Precision.base(name)) instanceof LocalEntry entry) {
            return entry;
        }
        throw new BadInputException("'" + name + "' is not a local model, so it has no files to load.");
    }

    PinnedEntry pinned(String name) {
        if (catalogue.entry(Precision.base(name)) instanceof PinnedEntry entry) {
            return entry;
        }
        throw new BadInputException("'" + name + "' has nothing to download. The models that have are "
                + String.join(", ", local.builtIn()) + ", and those added with --hub.");
    }
}
