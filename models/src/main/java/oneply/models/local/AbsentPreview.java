package oneply.models.local;

import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;

/** A dry run without the model's files: the text and the calls are known, and the tokens are not. */
record AbsentPreview(ModelDeclaration declaration, String obstacle) implements DecisionModel {
    @Override
    public Reply decide(Request request) throws CallFailure {
        throw new CallFailure(CallFailure.Kind.PERMANENT, obstacle, false, null);
    }

    @Override
    public Forecast forecast(Request request) {
        Forecast plain = Forecast.plain(request);
        String note = "[" + declaration.name() + " is not ready: " + obstacle
                + " Without its tokenizer this is not its exact layout, tokens are a guess, and fewer options may fit.]";
        return new Forecast(note + "\n\n" + plain.body(), plain.likelyTokens(), plain.mostInputTokens(), 0);
    }
}
