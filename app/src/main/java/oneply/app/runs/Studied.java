package oneply.app.runs;

import oneply.lab.rank.Evidence;

/** What a study needs of a kind of run. It fills the request's settings by their names, such as model and limit. */
public interface Studied<R, S, M> {
    /** What a run of this request would freeze. As in a dry run, no key is needed and no model is loaded. */
    S settings(R request);

    /** Of a finished run. */
    Evidence evidence(RunView<S, M> run);
}
