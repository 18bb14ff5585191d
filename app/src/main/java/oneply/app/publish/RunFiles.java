package oneply.app.publish;

import static oneply.lab.audit.Discrepancy.require;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import oneply.app.audit.Audit;
import oneply.app.audit.CheckCounts;
import oneply.app.findings.Finding;
import oneply.app.product.Product;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.runs.Findings;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.sets.Sets;
import oneply.lab.audit.Discrepancy;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Status;
import oneply.store.Json;
import oneply.store.files.FileFaults;
import oneply.store.files.TextFile;
import oneply.store.journal.Journal;
import oneply.store.journal.JournalCopy;
import oneply.store.journal.StoredEvent;

/** Runs that were exported as JSON Lines. Each is checked in a data folder of its own, as a published one is, before it is used. */
public final class RunFiles {
    private static final int MOST_LISTED = 10;

    private final Runs runs;
    private final Sets sets;
    private final Function<Path, Archive> opener;

    /**
     * What became of a file.
     *
     * @param added false if the run was here already
     * @param notes what the check could not cover
     */
    public record Imported(RunView<?, ?> run, boolean added, List<String> notes) {}

    /** A file's run, under its id in the other data folder. */
    private record Restored(String file, String id, ObjectNode head) {}

    /** {@code opener} opens another data folder, knowing the shipped sets and nothing of this machine. */
    public RunFiles(Runs runs, Sets sets, Function<Path, Archive> opener) {
        this.runs = runs;
        this.sets = sets;
        this.opener = opener;
    }

    /** Adds the file's run under its own id, if it verifies and is not here already. */
    public Imported importRun(Path file) {
        return withScratch(home -> {
            Restored restored;
            try (JournalCopy copy = new JournalCopy(home)) {
                restored = restore(file, new HashSet<>(), copy);
            }
            try (Archive other = opener.apply(home)) {
                CheckCounts counts = verify(other, restored);
                RunView<?, ?> run = other.runs().show(restored.id());
                String id = runs.list().stream()
                        .filter(here -> sameBeginning(here, run))
                        .map(RunView::id)
                        .findFirst()
                        .orElse(run.id());
                boolean added = id.equals(run.id()) && runs.adopt(run);
                RunView<?, ?> here = runs.show(id);
                if (!added && !holdsAll(here, run)) {
                    throw new NotReadyException("run " + id + " is here already, and " + file
                            + " has more or other answers." + " To replace it, first run: oneply runs delete " + id);
                }
                here.events().gameScores().addMissing(run.events().gameScores());
                return new Imported(here, added, notes(restored, counts));
            }
        });
    }

    /** Compares runs, each named by its id or its file. Nothing is imported, so the finding lasts only for the reader,
     * who also hears the status of the last run. */
    public <T> T compare(List<String> names, BiFunction<Finding, Status, T> reader) {
        Map<String, Optional<RunView<?, ?>>> stored = new LinkedHashMap<>();
        names.forEach(name -> stored.put(name, stored(name)));
        if (stored.values().stream().allMatch(Optional::isPresent)) {
            return compare(runs, names, reader);
        }
        return withScratch(home -> {
            Map<String, String> ids = new HashMap<>();
            Set<String> taken = new HashSet<>();
            List<Restored> files = new ArrayList<>();
            try (JournalCopy copy = new JournalCopy(home)) {
                stored.forEach((name, run) -> run.ifPresent(here -> {
                    ids.put(name, here.id());
                    if (taken.add(here.id())) {
                        copy.add(here.id(), here.events());
                    }
                }));
                stored.keySet().stream()
                        .filter(name -> !ids.containsKey(name))
                        .toList()
                        .forEach(name -> {
                            Restored restored = restore(Path.of(name), taken, copy);
                            files.add(restored);
                            ids.put(name, restored.id());
                        });
            }
            try (Archive other = opener.apply(home)) {
                files.forEach(file -> verify(other, file));
                return compare(other.runs(), names.stream().map(ids::get).toList(), reader);
            }
        });
    }

    private static <T> T compare(Runs among, List<String> ids, BiFunction<Finding, Status, T> reader) {
        // First, or a run that ends meanwhile would pass as finished on a part of its answers.
        Status last = among.show(ids.get(ids.size() - 1)).events().status();
        return reader.apply(new Findings(among).compare(ids), last);
    }

    /** Empty for the name of a file. */
    private Optional<RunView<?, ?>> stored(String name) {
        try {
            return Optional.of(runs.show(name));
        } catch (NotFoundException absent) {
            if (Verifier.RUN_ID.matcher(name).matches() && !Files.exists(Path.of(name))) {
                throw absent;
            }
            return Optional.empty();
        }
    }

    /** A run whose id is taken gets a number after it, since two exports of one run can be compared. */
    private static Restored restore(Path file, Set<String> taken, JournalCopy into) {
        try (TextFile text = TextFile.open(file)) {
            try {
                JournalFile journal = new JournalFile(text);
                ObjectNode head = journal.head();
                String own = head.path("id").asText();
                require(
                        head.path("type").asText().equals("run")
                                && Verifier.RUN_ID.matcher(own).matches()
                                && !own.equals("last"),
                        "it does not begin with a run");
                if (head.path("format_version").asInt() > Journal.FORMAT_VERSION) {
                    throw new NotReadyException(file + " is in format " + head.path("format_version")
                            + ", from a newer oneply. Upgrade to read it.");
                }
                require(!head.path("status").asText().equals("running"), "its run was still going on");
                String id = own;
                for (int copy = 2; !taken.add(id); copy++) {
                    id = own + "-" + copy;
                }
                journal.restore(id, into);
                return new Restored(file.toString(), id, head);
            } catch (Discrepancy | DateTimeParseException | UnsupportedOperationException | FaultException e) {
                throw new BadInputException(
                        "cannot read a run from " + file + ": "
                                + String.valueOf(e.getMessage()).replaceFirst("\\.$", "")
                                + ". Write the file with: oneply runs export RUN --format jsonl --out FILE",
                        e);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CheckCounts verify(Archive other, Restored restored) {
        CheckCounts counts = new CheckCounts();
        List<String> differences;
        try {
            RunView<?, ?> run = other.runs().show(restored.id());
            lendParts(run, other, restored.file());
            differences = audit(run, counts);
            if (differences.isEmpty()) {
                differences = figures(restored.head(), run.json()).stream().toList();
                // A run that cannot be listed would spoil the list of all runs.
                var unused = other.readings().read(run);
            }
        } catch (NotReadyException e) {
            throw e;
        } catch (RuntimeException e) {
            differences = List.of(Audit.reason(e));
        }
        if (!differences.isEmpty()) {
            throw new FaultException(restored.file()
                    + " does not verify, and was not used. It is incomplete, or was changed after its export:"
                    + differences.stream()
                            .limit(MOST_LISTED)
                            .map(difference -> "\n  " + Prose.plain(difference))
                            .collect(Collectors.joining())
                    + (differences.size() > MOST_LISTED
                            ? "\n  and " + (differences.size() - MOST_LISTED) + " more"
                            : ""));
        }
        return counts;
    }

    /** A study's file names its runs without holding them, so it is checked against those that are here. */
    private void lendParts(RunView<?, ?> run, Archive other, String file) {
        List<String> absent = run.parts().stream()
                .filter(id -> runs.list().stream().noneMatch(here -> here.id().equals(id)))
                .toList();
        if (!absent.isEmpty()) {
            throw new NotReadyException(file + " is a " + run.kind().name()
                    + ", and rests on runs that are not here. Export and import them first: "
                    + String.join(", ", absent));
        }
        run.parts().forEach(id -> other.runs().adopt(runs.show(id)));
    }

    private static <S, M> List<String> audit(RunView<S, M> run, CheckCounts counts) {
        return Audit.differences(run.events(), counts, audit -> run.kind().audit(run, audit));
    }

    /** Another version may score the same answers otherwise, so only its status and its calls must hold. */
    private static Optional<String> figures(ObjectNode head, ObjectNode today) {
        ObjectNode exported = head.deepCopy().remove(List.of("type", "format_version", "id", "started_at"));
        if (!head.path("product_version").asText().equals(Product.version())) {
            exported.retain("status", "calls");
        }
        try {
            // Through text, as the export went, so that numbers have the same types.
            return FirstSite.figures(exported, Json.MAPPER.readTree(today.toString()))
                    .map(difference -> "line 1: " + difference);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Finds a run whose file was given another id. */
    private static boolean sameBeginning(RunView<?, ?> here, RunView<?, ?> other) {
        return here.events().startedAt().equals(other.events().startedAt())
                && here.events().kind().equals(other.events().kind())
                && here.settings().equals(other.settings());
    }

    /** The run here may have gone on since the export. */
    private static boolean holdsAll(RunView<?, ?> here, RunView<?, ?> exported) {
        Iterator<StoredEvent> ours = here.events().allEvents().iterator();
        return exported.events()
                .allEvents()
                .allMatch(event -> ours.hasNext() && ours.next().event().equals(event.event()));
    }

    private List<String> notes(Restored restored, CheckCounts counts) {
        List<String> notes = new ArrayList<>();
        if (counts.onTrust.sum() > 0) {
            notes.add(Numbers.count(counts.onTrust.sum())
                    + " of its answers have no raw reply to check them by, and are taken on trust.");
        }
        if (counts.scoresOnTrust.sum() > 0) {
            notes.add("The engine's scores of " + Numbers.count(counts.scoresOnTrust.sum())
                    + " of its positions were not searched again.");
        }
        for (JsonNode set : restored.head().path("settings").findPath("sets")) {
            String name = set.path("name").asText();
            boolean known = sets.has(name);
            if (!known || !set.path("sha256").asText().equals(sets.summary(name).sha256())) {
                notes.add("Its set " + name + (known ? " is not the one of that name here." : " is not here.")
                        + " The run holds its own positions, so it can be read, compared and published; resuming it may need the set."
                        + " Nothing shows that they are a fair sample of that set.");
            }
        }
        return notes;
    }

    private static <T> T withScratch(Function<Path, T> work) {
        try (Scratch scratch = Scratch.anywhere()) {
            return work.apply(scratch.home());
        } catch (IOException e) {
            throw new FaultException(
                    "cannot use a temporary folder: " + FileFaults.reason(e) + ". Check the space and permissions.", e);
        }
    }
}
