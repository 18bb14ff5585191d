package oneply.lab.prompt;

import java.util.Set;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** A model that reads every request in a prompt's words. A baseline reads no words, and is given the standard ones. */
public final class PromptedModel implements DecisionModel {
    private final DecisionModel base;
    private final Prompt prompt;
    private final ModelDeclaration declaration;

    private PromptedModel(DecisionModel base, Prompt prompt) {
        this.base = base;
        this.prompt = prompt;
        this.declaration = base.declaration().prompted(prompt, caveat(base.declaration(), prompt));
    }

    /** Takes over the base, and closes it when it is closed itself. Without a prompt it is the base. */
    public static DecisionModel of(DecisionModel base, @Nullable Prompt prompt) {
        return prompt == null ? base : new PromptedModel(base, prompt);
    }

    /** The model without its prompt, if it has one. */
    public static DecisionModel baseOf(DecisionModel model) {
        return model instanceof PromptedModel prompted ? prompted.base : model;
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration;
    }

    @Override
    public Reply decide(Request request) throws CallFailure, InterruptedException {
        if (declaration.kind() == ModelDeclaration.Kind.BASELINE) {
            return base.decide(request);
        }
        Request own = Rewording.of(prompt, request);
        Reply reply = base.decide(own);
        return new Reply(
                reply.answers(),
                reply.version(),
                reply.usage(),
                reply.exchange(),
                new Reply.Asked(own.state(), own.questions()));
    }

    @Override
    public boolean fits(Request request) {
        return base.fits(Rewording.of(prompt, request));
    }

    @Override
    public Forecast forecast(Request request) {
        return base.forecast(Rewording.of(prompt, request));
    }

    @Override
    public void close() {
        base.close();
    }

    private static String caveat(ModelDeclaration base, Prompt prompt) {
        if (base.kind() == ModelDeclaration.Kind.BASELINE) {
            return "A baseline reads the position and no wording, so the prompt " + prompt.title()
                    + " changes none of its answers.";
        }
        boolean reworded = !Set.of(PromptPart.STATE, PromptPart.OPTION)
                .containsAll(prompt.templates().keySet());
        return "It was asked with the prompt " + prompt.title() + ", which rewrites: "
                + String.join(", ", prompt.templates().keySet())
                + ". Its scores are not those of the standard wording."
                + (reworded
                        ? " The right answers are those of the standard questions, and oneply cannot check that the new words mean the same."
                        : "");
    }
}
