package oneply.app.kinds.quiz;

import java.util.List;
import java.util.function.Function;
import oneply.app.models.Models;
import oneply.app.runs.RunPlan;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.run.Estimate;
import oneply.lab.run.Experiment;
import oneply.lab.task.Item;
import oneply.lab.task.Quiz;

/** Plans runs of labelled items, whatever their kind. */
public record ItemPlans(String kind, Models models) {
    /** {@code settings} is given the declaration of the model as it is opened. */
    public RunPlan plan(String name, List<Item> items, long seed, Function<ModelDeclaration, Object> settings) {
        DecisionModel model = models.open(name);
        ModelDeclaration declared = model.declaration();
        return RunPlan.holding(
                model::close,
                () -> RunPlan.asking(declared, kind, settings.apply(declared), new Quiz(model, items, seed)));
    }

    public Estimate estimate(String name, List<Item> items, long seed) {
        try (DecisionModel model = models.preview(name)) {
            return new Quiz(model, items, seed).estimate();
        }
    }

    /** The journal lists the items, so neither their file nor their sets need still exist. */
    public RunPlan continuation(String name, ModelDeclaration began, Object settings, int items, long seed) {
        DecisionModel model = models.open(name);
        ModelDeclaration now = model.declaration();
        boolean asksAlike =
                began.answersAs(now) && began.has(Trait.ONE_QUESTION_A_CALL) == now.has(Trait.ONE_QUESTION_A_CALL);
        Experiment rest =
                context -> Quiz.resumed(model, context.log(), items, seed).conduct(context);
        return RunPlan.holding(model::close, () -> RunPlan.asking(now, kind, settings, rest))
                .continuing(asksAlike, "the limits or server of " + name);
    }
}
