package oneply.app.runs;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;

/**
 * What differs between benchmarks, games and ratings.
 *
 * @param <S> the frozen settings
 * @param <M> the summary, whose fields appear at the top level of the run's JSON
 */
public interface RunKind<S, M> {
    String name();

    Class<S> settingsType();

    Class<M> summaryType();

    /** A few words for a list of runs. */
    String subject(S settings);

    /** A pure function of its arguments. */
    M summarise(S settings, EventSource events);

    /** The plan that continues a stored run. Refuses if something that the run depends on has changed. */
    RunPlan continuation(S settings);

    /** The result as the terminal shows it. */
    String text(RunRecord record, S settings, M summary);

    /** What {@link #export} can write. Every kind has JSON Lines besides. */
    Set<ExportFormat> formats();

    void export(ExportFormat format, RunView<S, M> run, Writer out) throws IOException;
}
