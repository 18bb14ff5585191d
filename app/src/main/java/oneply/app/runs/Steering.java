package oneply.app.runs;

import oneply.lab.play.Pace;
import oneply.lab.run.Estimate;

/** Plans a run that waits for its {@link Pace} at each step, and in which a person may take part. */
public interface Steering<R, S> {
    RunPlan plan(R request, Pace pace);

    Estimate estimate(R request);

    RunPlan continuation(S settings, Pace pace);

    /** Only whoever started such a run may resume it. */
    boolean hasPerson(S settings);
}
