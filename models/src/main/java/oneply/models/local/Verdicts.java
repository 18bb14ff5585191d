package oneply.models.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import oneply.download.RecordFile;
import oneply.inference.VectorResult;
import oneply.models.local.Verification.Verdict;

/** What the published vectors said of each set of files. A verdict holds for one version of the product. */
final class Verdicts {
    private final RecordFile<Outcome> file;
    private final String productVersion;

    record Outcome(String productVersion, int passed, int failed) {}

    Verdicts(Path file, String productVersion) {
        this.file = new RecordFile<>(file, Outcome.class);
        this.productVersion = productVersion;
    }

    /** Without the numbers. An empty {@code identity} stands for files that are not all there or not yet hashed. */
    Verification recorded(String name, Optional<String> identity) {
        return identity.map(files -> file.read().get(name + " " + files))
                .filter(outcome -> outcome.productVersion().equals(productVersion))
                .map(outcome -> describe(name, outcome, List.of()))
                .orElseGet(() -> new Verification(
                        Verdict.UNCHECKED,
                        "This copy of " + name + " is unverified: the published test vectors have not been run on it."
                                + " `oneply models check " + name + "` runs them.",
                        List.of()));
    }

    Verification save(String name, String identity, List<VectorResult> vectors) throws InterruptedException {
        int passed = (int) vectors.stream().filter(VectorResult::passed).count();
        Outcome outcome = new Outcome(productVersion, passed, vectors.size() - passed);
        file.update(all -> all.put(name + " " + identity, outcome));
        return describe(name, outcome, vectors);
    }

    private static Verification describe(String name, Outcome outcome, List<VectorResult> vectors) {
        int all = outcome.passed() + outcome.failed();
        return outcome.failed() == 0 && all > 0
                ? new Verification(Verdict.VERIFIED, name + " matches all " + all + " published test vectors.", vectors)
                : new Verification(
                        Verdict.MISMATCH,
                        "This copy of " + name + " is unverified: it differs from " + outcome.failed() + " of the "
                                + all
                                + " published test vectors, so its answers may not be those of the makers' own code.",
                        vectors);
    }
}
