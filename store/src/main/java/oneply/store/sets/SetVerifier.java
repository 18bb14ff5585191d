package oneply.store.sets;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import org.jspecify.annotations.Nullable;

/** Checks a set's hash, recomputes every label, walks every line and recounts the groups. */
public final class SetVerifier {
    private static final int MAX_LISTED = 1000;

    private final StoredSet set;
    private final List<Verification.Difference> differences = new ArrayList<>();
    private final SortedMap<String, Manifest.GroupSize> groups = new TreeMap<>();
    private long differenceCount;
    private int positions;

    private SetVerifier(StoredSet set) {
        this.set = set;
    }

    public static Verification verify(StoredSet set, int threads, Progress progress) {
        SetVerifier verifier = new SetVerifier(set);
        set.manifest()
                .ifPresentOrElse(
                        manifest -> verifier.check(manifest, threads, progress),
                        () -> verifier.note(null, StoredSet.EDITED_MANIFEST));
        return new Verification(
                set.name(),
                verifier.differenceCount == 0,
                verifier.positions,
                verifier.differenceCount,
                List.copyOf(verifier.differences));
    }

    private void check(Manifest manifest, int threads, Progress progress) {
        note(null, set.change(manifest));
        try (BufferedReader lines = set.lines(manifest);
                InOrder<LineCheck> checks = new InOrder<>(() -> nextCheck(lines, manifest.horizon()), threads)) {
            for (LineCheck check = checks.next(); check != null; check = checks.next()) {
                positions++;
                note((long) positions, check.difference());
                LabelledPosition fresh = check.fresh();
                if (fresh != null) {
                    groups.merge(fresh.group(), Manifest.GroupSize.of(fresh.hard()), Manifest.GroupSize::plus);
                }
                progress.update(positions, Math.max(positions, manifest.positions()));
            }
        } catch (NoSuchFileException e) {
            return; // Noted above, as a change.
        } catch (IOException e) {
            throw set.unreadable(e);
        }
        if (positions != manifest.positions()) {
            note(null, "it has " + positions + " lines but its manifest counts " + manifest.positions());
        } else if (!groups.equals(manifest.groups())) {
            note(null, "its groups differ in size from its manifest's");
        }
    }

    private @Nullable Supplier<LineCheck> nextCheck(BufferedReader lines, int horizon) {
        try {
            String text = lines.readLine();
            return text == null ? null : () -> LineCheck.of(text, horizon);
        } catch (IOException e) {
            throw set.unreadable(e);
        }
    }

    private void note(@Nullable Long line, @Nullable String difference) {
        if (difference != null && ++differenceCount <= MAX_LISTED) {
            differences.add(new Verification.Difference(line, difference));
        }
    }
}
