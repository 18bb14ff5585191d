package oneply.store.sets.importing;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.MateLabels;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import oneply.store.sets.InOrder;
import oneply.store.sets.Solvers;
import oneply.store.sets.formats.Row;
import org.jspecify.annotations.Nullable;

/** Makes a labelling task of each row. What depends on earlier rows, repeats and ids, is settled here, in order. */
final class Labelling implements InOrder.Tasks<Outcome> {
    private static final int MAX_ID_LENGTH = 200;
    /** Up to this depth a search is quick enough to need no work limit. */
    private static final int SCREEN_DEPTH = 3;

    private final InOrder<Row> rows;
    private final ImportSettings settings;
    private final ThreadLocal<MateSolver> solver;
    private final Fingerprints positions = new Fingerprints();
    private final Fingerprints ids = new Fingerprints();

    Labelling(InOrder<Row> rows, ImportSettings settings) {
        this.rows = rows;
        this.settings = settings;
        this.solver = ThreadLocal.withInitial(() -> new MateSolver(settings.workLimit()));
    }

    @Override
    public @Nullable Supplier<Outcome> next() {
        Row row = rows.next();
        if (row instanceof Row.Bad bad) {
            return () -> new Outcome.Skipped(bad.line(), bad.reason());
        }
        if (!(row instanceof Row.Usable usable)) {
            return null;
        }
        if (usable.position().legalMoveCount() == 0) {
            String ending = usable.position().isCheckmate() ? "checkmate" : "stalemate";
            return () ->
                    new Outcome.Skipped(usable.line(), "the position is " + ending + ", so it has no move to label");
        }
        if (!positions.add(usable.position().key())) {
            return () -> new Outcome.Duplicate(usable.line());
        }
        String id = uniqueId(usable);
        return () -> label(usable, id);
    }

    private String uniqueId(Row.Usable row) {
        String given = row.id();
        String id = given == null || given.isBlank()
                ? "line" + row.line()
                : given.substring(0, Math.min(given.length(), MAX_ID_LENGTH));
        while (!ids.add(id)) {
            id = id + "~" + row.line();
        }
        return id;
    }

    private Outcome label(Row.Usable row, String id) {
        if (settings.hardOnly() && isPlainlyNotHard(row.position())) {
            return new Outcome.LeftOut(row.line());
        }
        Optional<MateLabels> labels = solver.get().label(row.position(), settings.horizon());
        if (labels.isEmpty()) {
            return new Outcome.Skipped(
                    row.line(),
                    String.format(
                            Locale.ROOT,
                            "labelling to horizon %d passes the work limit of %,d positions (`--work-limit`); lower the horizon",
                            settings.horizon(),
                            settings.workLimit()));
        }
        LabelledPosition position = LabelledPosition.of(id, row.position(), labels.get(), row.rating());
        return !position.hard() && settings.hardOnly()
                ? new Outcome.LeftOut(row.line())
                : new Outcome.Labelled(
                        row.line(), position, labels.get().moves(), row.claim().check(position), row.warnings());
    }

    /** Hardness rests on the keys alone, and they need no deeper search than the mate itself. */
    private boolean isPlainlyNotHard(Position position) {
        MateSolver screen = Solvers.ofThisThread();
        OptionalInt mateIn = screen.fastestMate(position, Math.min(settings.horizon(), SCREEN_DEPTH));
        if (mateIn.isEmpty()) {
            return settings.horizon() <= SCREEN_DEPTH;
        }
        return screen.label(position, mateIn.getAsInt())
                .filter(labels -> !LabelledPosition.of("", position, labels).hard())
                .isPresent();
    }
}
