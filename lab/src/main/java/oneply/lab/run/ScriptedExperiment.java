package oneply.lab.run;

import java.util.List;
import oneply.lab.decision.DecisionModel;

/**
 * An experiment in which no call depends on the answer to another. A {@link Cluster} can therefore answer its units with
 * nothing but a copy of the model.
 */
public interface ScriptedExperiment extends UnitExperiment {
    /** What is left of a unit: the events to record first, then the calls to make, in order. */
    record Script(List<Event> events, List<Call> calls) {}

    /** The model as this run calls it. */
    DecisionModel model();

    Script script(Unit unit) throws InterruptedException;

    @Override
    default void perform(Unit unit, RunContext context) throws InterruptedException {
        Script script = script(unit);
        script.events().forEach(context.log()::stage);
        for (Call call : script.calls()) {
            context.caller().ask(call.unit(), call.step(), model(), call.request());
        }
    }
}
