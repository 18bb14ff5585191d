package oneply.lab.testing;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;

/** A hosted model whose behaviour a test writes, and which keeps every request. By default it plays like one-ply. */
public final class ScriptedModel implements DecisionModel {
    public interface Script {
        /** Calls count from 1. */
        Reply reply(int call, Request request) throws CallFailure, InterruptedException;
    }

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    public String name = "scripted";
    public int optionLimit = ModelDeclaration.NO_OPTION_LIMIT;
    public Integer historyPlies;
    public Price price = Price.FREE;
    public Set<ModelDeclaration.Trait> traits = Set.of();
    public Predicate<Request> window = request -> true;

    private final AtomicInteger calls = new AtomicInteger();
    private final Script script;

    public ScriptedModel() {
        this((call, request) -> onePly(request));
    }

    public ScriptedModel(Script script) {
        this.script = script;
    }

    public static Reply onePly(Request request) {
        return Baseline.of(Rule.ONE_PLY).decide(request);
    }

    @Override
    public ModelDeclaration declaration() {
        return new ModelDeclaration(
                name,
                ModelDeclaration.Kind.HOSTED,
                "a test model",
                "test",
                "MIT",
                null,
                optionLimit,
                historyPlies,
                price,
                List.of(),
                traits,
                null);
    }

    @Override
    public Reply decide(Request request) throws CallFailure, InterruptedException {
        requests.add(request);
        return script.reply(calls.incrementAndGet(), request);
    }

    @Override
    public boolean fits(Request request) {
        return window.test(request);
    }
}
