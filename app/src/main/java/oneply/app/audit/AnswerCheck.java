package oneply.app.audit;

import static java.util.Objects.requireNonNullElse;
import static oneply.lab.audit.Discrepancy.require;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import oneply.lab.audit.CallCheck;
import oneply.lab.audit.Discrepancy;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.PromptText;
import oneply.lab.prompt.Rewording;
import oneply.lab.run.Answered;
import oneply.models.hosted.RawReplies;
import org.jspecify.annotations.Nullable;

/** Checks an answer against the best witness that it has: its raw reply, or the rule that gave it. */
record AnswerCheck(int horizon, CheckCounts counts) implements CallCheck {
    @Override
    public void check(ModelDeclaration model, Request request, Answered call) {
        String answer = "the answer to step " + call.step();
        Reply reply = call.reply();
        require(reply.matches(request), answer + " does not fit its questions");
        require(reply.answers().stream().allMatch(AnswerCheck::addsUp), answer + " is not a distribution");
        Reply.Exchange exchange = reply.exchange();
        // Recorded answers may go by any name.
        Optional<Baseline> rule =
                Baseline.named(model.name()).filter(named -> model.kind() != ModelDeclaration.Kind.RECORDED);
        require(
                call.recorded() == (model.kind() == ModelDeclaration.Kind.RECORDED),
                answer
                        + (call.recorded()
                                ? " was recorded elsewhere, and the run is not marked so"
                                : " is not a recorded one"));
        Request read = asRead(model, request, call);
        if (exchange != null) {
            Reply raw = RawReplies.read(read, exchange)
                    .orElseThrow(
                            () -> new Discrepancy(answer + " has raw bodies that do not ask and answer its questions"));
            for (int i = 0; i < raw.answers().size(); i++) {
                require(agree(raw.answers().get(i), reply.answers().get(i)), answer + " differs from its raw reply");
            }
            require(
                    agree(raw.usage().inputTokens(), reply.usage().inputTokens())
                            && agree(raw.usage().outputTokens(), reply.usage().outputTokens()),
                    answer + " counts other tokens than its raw reply");
            counts.fromRawReplies.increment();
        } else if (rule.isPresent()) {
            require(
                    ask(rule.get(), request).equals(reply.answers()),
                    answer + " is not what " + model.name() + " gives");
            counts.recomputed.increment();
        } else {
            boolean neverSent = !call.sent() && reply.answers().stream().allMatch(Answer.Refusal.class::isInstance);
            require(model.kind() != ModelDeclaration.Kind.HOSTED || neverSent, answer + " has lost its raw reply");
            counts.onTrust.increment();
        }
    }

    /** The request in the words of the run's prompt, which the record of a call that was sent must hold. */
    private static Request asRead(ModelDeclaration model, Request request, Answered call) {
        Prompt prompt = model.prompt();
        Optional.ofNullable(prompt).flatMap(PromptText::fault).ifPresent(fault -> {
            throw new Discrepancy("its prompt cannot be used: " + fault);
        });
        Request read = Rewording.of(prompt, request);
        boolean rewritten = prompt != null && call.sent() && model.kind() != ModelDeclaration.Kind.BASELINE;
        require(
                Objects.equals(
                        call.reply().asked(), rewritten ? new Reply.Asked(read.state(), read.questions()) : null),
                "the text of step " + call.step() + " is not what the run's prompt gives");
        return read;
    }

    private List<Answer> ask(Baseline rule, Request request) {
        return ((Baseline) Baseline.atHorizon(rule, horizon)).decide(request).answers();
    }

    /** A fit of ours tempers the probabilities, and keeps the choice and the values as reported. */
    private static boolean agree(Answer raw, Answer stored) {
        if (raw instanceof Answer.Given parsed && stored instanceof Answer.Given given && given.fitted() != null) {
            return parsed.choice() == given.choice()
                    && requireNonNullElse(parsed.raw(), parsed.probabilities()).equals(given.raw());
        }
        return raw instanceof Answer.Refusal ? stored instanceof Answer.Refusal : raw.equals(stored);
    }

    /** A count stored as unknown claims nothing: the run's version of oneply may not have known the server's spelling. */
    private static boolean agree(@Nullable Long raw, @Nullable Long stored) {
        return stored == null || stored.equals(raw);
    }

    private static boolean addsUp(Answer answer) {
        return !(answer instanceof Answer.Given given)
                || (given.probabilities().stream().allMatch(p -> p >= 0)
                        && Math.abs(given.probabilities().stream()
                                                .mapToDouble(p -> p)
                                                .sum()
                                        - 1)
                                < 1e-6);
    }
}
