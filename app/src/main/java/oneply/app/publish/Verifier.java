package oneply.app.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import oneply.app.audit.Audit;
import oneply.app.audit.CheckCounts;
import oneply.app.product.Product;
import oneply.app.runs.RunView;
import oneply.lab.audit.Discrepancy;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.store.Json;
import oneply.store.files.FileFaults;
import oneply.store.journal.JournalCopy;

/** Checks a published site by deriving it again from its own raw events. It reads no data folder and calls nothing. */
final class Verifier {
    static final Pattern RUN_ID = Pattern.compile("[\\w-]{1,64}");

    private final Folder site;
    private final Function<Path, Archive> opener;
    private final CheckCounts counts = new CheckCounts();
    private final List<SiteVerification.Difference> differences = new ArrayList<>();

    private final FirstSite firstSite = new FirstSite();

    private Verifier(Folder site, Function<Path, Archive> opener) {
        this.opener = opener;
        this.site = site;
    }

    static SiteVerification verify(Path folder, Function<Path, Archive> opener) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder + " is not a folder. Name one that `oneply publish` wrote.");
        }
        try {
            return new Verifier(new Folder(folder.toRealPath()), opener).check();
        } catch (IOException e) {
            throw new FaultException("cannot verify " + folder + ": " + FileFaults.reason(e) + ".", e);
        }
    }

    private SiteVerification check() throws IOException {
        Manifest manifest = manifest().orElse(null);
        if (manifest == null) {
            return verification(0, 0);
        }
        SortedMap<String, String> present = site.hashes();
        compareHashes(manifest.files(), present);
        if (differences.isEmpty()) {
            try (Scratch work = Scratch.anywhere()) {
                deriveAgain(manifest, present, work);
            }
            if (manifest.formatVersion() == Manifest.VERSION
                    && !manifest.productVersion().equals(Product.version())) {
                differ(
                        Manifest.FILE,
                        "oneply " + manifest.productVersion() + " published this, and this is " + Product.version()
                                + ". Verify it with the version that published it.");
            }
        }
        return verification(present.size() + 1, manifest.runs().size());
    }

    private Optional<Manifest> manifest() throws IOException {
        JsonNode found = site.manifest().orElse(null);
        if (found == null) {
            differ(Manifest.FILE, "it is missing, or is not the manifest of a published site");
        } else if (!Set.of(FirstSite.VERSION, Manifest.VERSION)
                .contains(found.path("format_version").asInt())) {
            differ(
                    Manifest.FILE,
                    "it is in format " + found.path("format_version") + ", and this oneply reads up to format "
                            + Manifest.VERSION + ". Verify it with the version that published it.");
        } else {
            try {
                Manifest manifest = Json.MAPPER.convertValue(found, Manifest.class);
                if (found.path("files").isObject()
                        && found.path("product_version").isTextual()
                        && !found.path("runs").isEmpty()
                        && found.path("runs")
                                .valueStream()
                                .allMatch(run -> run.path("id").isTextual()
                                        && RUN_ID.matcher(run.path("id").asText())
                                                .matches())) {
                    return Optional.of(manifest);
                }
                differ(Manifest.FILE, "its version, or its list of runs or files, is damaged");
            } catch (IllegalArgumentException e) {
                differ(Manifest.FILE, "it has a field that is unknown or damaged");
            }
        }
        return Optional.empty();
    }

    private void compareHashes(Map<String, String> listed, Map<String, String> present) {
        for (String path : union(listed, present)) {
            if (!present.containsKey(path)) {
                differ(path, "it is missing");
            } else if (!listed.containsKey(path)) {
                differ(path, "it was added");
            } else if (present.get(path).isEmpty()) {
                differ(path, "it is not a plain file");
            } else if (!present.get(path).equals(listed.get(path))) {
                differ(path, "it was edited: its SHA-256 is not the manifest's");
            }
        }
    }

    private void deriveAgain(Manifest manifest, Map<String, String> present, Scratch work) throws IOException {
        try (JournalCopy copy = new JournalCopy(work.home())) {
            for (Manifest.Entry entry : manifest.runs()) {
                try {
                    Discrepancy.require(present.containsKey(entry.journal()), "it is missing");
                    JournalFile.restore(site.root().resolve(entry.journal()), entry.id(), copy);
                } catch (IOException | RuntimeException e) {
                    differ(entry.journal(), Audit.reason(e));
                }
            }
        }
        if (!differences.isEmpty()) {
            return;
        }
        try (Archive lab = opener.apply(work.home())) {
            for (Manifest.Entry entry : manifest.runs()) {
                try {
                    audit(lab.runs().show(entry.id())).forEach(reason -> differ(entry.journal(), reason));
                    var unused = lab.readings().read(entry.id());
                } catch (RuntimeException e) {
                    differ(entry.journal(), Audit.reason(e));
                }
            }
            if (differences.isEmpty()) {
                Folder derived = new Folder(work.resolve("site"));
                compareFiles(
                        manifest.formatVersion(),
                        present,
                        derived,
                        SiteFiles.write(lab, manifest.runs(), derived).files());
                if (!Files.readString(site.root().resolve(Manifest.FILE)).equals(manifest.text())) {
                    differ(Manifest.FILE, "it was reformatted");
                }
            }
        }
    }

    private <S, M> List<String> audit(RunView<S, M> run) {
        return Audit.differences(run.events(), counts, audit -> run.kind().audit(run, audit));
    }

    private void compareFiles(int format, Map<String, String> present, Folder derived, Map<String, String> due)
            throws IOException {
        for (String path : union(due, present)) {
            if (!present.containsKey(path)) {
                differ(path, "it is missing");
            } else if (!due.containsKey(path)) {
                differ(path, "it was added");
            } else if (!present.get(path).equals(due.get(path))) {
                Path published = site.root().resolve(path);
                Path today = derived.root().resolve(path);
                Optional<String> difference = format == FirstSite.VERSION
                        ? firstSite.difference(path, present.get(path), published, today)
                        : FileDiff.difference(published, today);
                difference.ifPresent(reason -> differ(path, reason));
            }
        }
    }

    private static Set<String> union(Map<String, String> first, Map<String, String> second) {
        Set<String> paths = new TreeSet<>(first.keySet());
        paths.addAll(second.keySet());
        return paths;
    }

    private void differ(String file, String reason) {
        differences.add(new SiteVerification.Difference(file, reason));
    }

    private SiteVerification verification(int files, int runs) {
        return new SiteVerification(
                differences.isEmpty(),
                files,
                runs,
                counts.labels.sum(),
                counts.fromShippedSets.sum(),
                counts.games.sum(),
                counts.fromRawReplies.sum(),
                counts.recomputed.sum(),
                counts.onTrust.sum(),
                counts.rowsOnTrust.sum(),
                counts.scoresAsShipped.sum(),
                counts.scoresSearched.sum(),
                counts.scoresOnTrust.sum(),
                List.copyOf(differences),
                firstSite.unchecked());
    }
}
