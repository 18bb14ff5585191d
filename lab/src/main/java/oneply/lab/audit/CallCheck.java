package oneply.lab.audit;

import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Request;
import oneply.lab.run.Answered;

/** Judges a recorded answer by the request that must have led to it. */
@FunctionalInterface
public interface CallCheck {
    /** Throws a {@link Discrepancy} if they do not belong together. */
    void check(ModelDeclaration model, Request request, Answered call);
}
