package oneply.app.runs;

import java.util.function.Function;
import oneply.lab.rank.Evidence;

/**
 * What a study needs of a kind of run. It fills the request's settings by their names, such as model and limit.
 *
 * @param freezer what a run of a request would freeze. As in a dry run, no key is needed and no model is loaded
 * @param reader takes a finished run
 */
public record Studied<R, S, M>(Function<R, S> freezer, Function<RunView<S, M>, Evidence> reader) {
    public S settings(R request) {
        return freezer.apply(request);
    }

    public Evidence evidence(RunView<S, M> run) {
        return reader.apply(run);
    }
}
