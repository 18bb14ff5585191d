package oneply.store.sets.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.store.files.TextFile;
import oneply.store.sets.InOrder;
import oneply.store.sets.Manifest;
import oneply.store.sets.SetStore;
import oneply.store.sets.SetWriter;
import oneply.store.sets.formats.PgnChoice;
import oneply.store.sets.formats.PositionFile;
import oneply.store.sets.formats.Row;

/** One import, from an open file to a committed set. */
public final class SetImport {
    static final String LICHESS_SOURCE = "Lichess puzzle database (lichess.org and its players)";
    static final String LICHESS_LICENCE = "CC0-1.0";

    private final ImportSettings settings;
    private final TextFile text;
    private final PositionFile file;
    private final SetWriter writer;
    private final OutcomeCounts tally = new OutcomeCounts();
    /** How many positions the limits allow. */
    private final long wanted;

    private SetImport(ImportSettings settings, TextFile text, PositionFile file, SetWriter writer) {
        this.settings = settings;
        this.text = text;
        this.file = file;
        this.writer = writer;
        // A quiet position is never hard, so with --hard there is no quiet group to wait for.
        long groups = settings.horizon() + (settings.hardOnly() ? 0L : 1L);
        Integer limit = settings.limit();
        Integer perGroup = settings.perGroup();
        wanted =
                Math.min(limit == null ? Long.MAX_VALUE : limit, perGroup == null ? Long.MAX_VALUE : groups * perGroup);
    }

    /** Refuses what {@link #run} would refuse before it opens its file. */
    public static void check(SetStore store, ImportSettings settings) {
        SetStore.requireOwnName(settings.name());
        store.requireWritable(settings.name(), settings.overwrite());
    }

    /**
     * Opens the file, labels its rows and commits the set.
     *
     * @param credit how the manifest refers to the file
     * @param progress hears lines of the file, or positions if a limit will be reached first
     */
    public static ImportReport run(
            SetStore store, Supplier<TextFile> opener, String credit, ImportSettings settings, Progress progress) {
        check(store, settings);
        try (TextFile text = opener.get()) {
            PositionFile file = PositionFile.recognise(text, settings.horizon(), settings.ofGames());
            if (settings.ofGames() == PgnChoice.ORDINARY && file.format() != PositionFile.Format.PGN) {
                throw new BadInputException(text.name()
                        + " holds positions, not games in PGN, so --ordinary has nothing to draw from. Leave it out.");
            }
            try (SetWriter writer = store.create(settings.name(), settings.horizon(), settings.overwrite())) {
                return new SetImport(settings, text, file, writer).labelAndCommit(credit, progress);
            }
        }
    }

    private ImportReport labelAndCommit(String credit, Progress progress) {
        try (InOrder<Row> rows = new InOrder<>(file.rows(), settings.threads());
                InOrder<Outcome> outcomes = new InOrder<>(new Labelling(rows, settings), settings.threads())) {
            while (writer.count() < wanted) {
                Outcome outcome = outcomes.next();
                if (outcome == null) {
                    break;
                }
                tally.count(store(outcome));
                report(outcome.line(), progress);
            }
        }
        if (writer.count() == 0) {
            throw tally.nothingUsable(text.name());
        }
        return tally.report(writer.commit(origin(credit)), file.format(), writer.count() == wanted);
    }

    private Outcome store(Outcome outcome) {
        if (outcome instanceof Outcome.Labelled labelled) {
            LabelledPosition position = labelled.position();
            Integer perGroup = settings.perGroup();
            if (perGroup != null && writer.count(position.group()) >= perGroup) {
                return new Outcome.LeftOut(outcome.line());
            }
            writer.add(position, labelled.legalMoves());
        }
        return outcome;
    }

    private void report(long line, Progress progress) {
        long lines = text.estimateLines();
        if (wanted != Long.MAX_VALUE && (lines == Progress.UNKNOWN_TOTAL || wanted < lines)) {
            progress.update(writer.count(), wanted);
        } else {
            progress.update(line, lines == Progress.UNKNOWN_TOTAL ? lines : Math.max(line, lines));
        }
    }

    private Manifest.Origin origin(String credit) {
        List<String> notes = new ArrayList<>();
        if (settings.hardOnly()) {
            notes.add("Only hard positions were kept.");
        }
        if (writer.count() == wanted || settings.perGroup() != null) {
            notes.add("These are the first positions that qualified, in the source's order.");
        }
        if (settings.ofGames() == PgnChoice.ORDINARY) {
            notes.add("One middlegame or endgame with level material was drawn from each game.");
        }
        if (settings.ofGames() == PgnChoice.EVERY && file.format() == PositionFile.Format.PGN) {
            notes.add("Positions from one game are not independent, so intervals on this set are too narrow.");
        }
        return new Manifest.Origin(
                Objects.requireNonNullElse(
                        settings.source(), file.fromLichess() ? LICHESS_SOURCE + ", from " + credit : credit),
                Objects.requireNonNullElse(settings.licence(), file.fromLichess() ? LICHESS_LICENCE : "not stated"),
                false,
                String.join(" ", notes));
    }
}
