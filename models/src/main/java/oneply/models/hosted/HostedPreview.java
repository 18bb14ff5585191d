package oneply.models.hosted;

import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;

/** A hosted model for a dry run: it says what it would send, and has no means to send it. */
record HostedPreview(Requests requests) implements DecisionModel {
    @Override
    public ModelDeclaration declaration() {
        return requests.declaration();
    }

    @Override
    public Reply decide(Request request) throws CallFailure {
        throw new CallFailure(CallFailure.Kind.PERMANENT, "A dry run makes no calls.", false, null);
    }

    @Override
    public boolean fits(Request request) {
        return requests.fits(request);
    }

    @Override
    public Forecast forecast(Request request) {
        return requests.forecast(request);
    }
}
