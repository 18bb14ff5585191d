package oneply.app.kinds.quiz;

import java.util.List;
import java.util.function.Function;
import oneply.app.models.Models;
import oneply.app.runs.RunPlan;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Estimate;
import oneply.lab.run.Experiment;
import oneply.lab.task.Item;
import oneply.lab.task.Quiz;

/** Plans runs of labelled items, whatever their kind. */
public record ItemPlans(String kind, Models models) {
    /** {@code settings} is given the declaration of the model as it is opened. */
    public RunPlan plan(String name, List<Item> items, long seed, Function<ModelDeclaration, Object> settings) {
        return open(name, model -> plan(model, settings.apply(model.declaration()), new Quiz(model, items, seed)));
    }

    public Estimate estimate(String name, List<Item> items, long seed) {
        try (DecisionModel model = models.preview(name)) {
            return new Quiz(model, items, seed).estimate();
        }
    }

    /** The journal lists the items, so neither their file nor their sets need still exist. */
    public RunPlan continuation(String name, ModelDeclaration began, Object settings, int items, long seed) {
        return open(name, model -> {
            ModelDeclaration now = model.declaration();
            if (!began.answersAs(now)
                    || began.has(ModelDeclaration.Trait.ONE_QUESTION_A_CALL)
                            != now.has(ModelDeclaration.Trait.ONE_QUESTION_A_CALL)) {
                throw new NotReadyException(
                        "the limits or server of " + name
                                + " have changed since this run began, so its two parts would not be comparable. Start a new run.");
            }
            return plan(
                    model,
                    settings,
                    context -> Quiz.resumed(model, context.log(), items, seed).conduct(context));
        });
    }

    private RunPlan plan(DecisionModel model, Object settings, Experiment experiment) {
        ModelDeclaration declaration = model.declaration();
        return new RunPlan(
                kind, settings, experiment, List.of(declaration), RunPlan.concurrencyFor(declaration), model::close);
    }

    private RunPlan open(String name, Function<DecisionModel, RunPlan> planner) {
        DecisionModel model = models.open(name);
        try {
            return planner.apply(model);
        } catch (RuntimeException e) {
            model.close();
            throw e;
        }
    }
}
