package oneply.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.network.Row;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.fault.OneplyException;
import org.jspecify.annotations.Nullable;

/** A model in this process. Each question is a row and a pass of its own. */
final class LocalModel implements DecisionModel {
    /** A pass uses every core, so all the models of a process take turns, in the order in which they asked. */
    private static final ReentrantLock CORES = new ReentrantLock(true);

    private final ModelDeclaration declaration;
    private final String version;
    private final Layout layout;
    /** Null for a preview and after closing. Guarded by {@link #CORES}. */
    private @Nullable Network network;

    LocalModel(ModelDeclaration declaration, String version, Layout layout, @Nullable Network network) {
        this.declaration = declaration;
        this.version = version;
        this.layout = layout;
        this.network = network;
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration;
    }

    @Override
    public Reply decide(Request request) throws CallFailure, InterruptedException {
        List<Answer> answers = new ArrayList<>();
        long tokens = 0;
        for (Row row : rows(request)) {
            String overflow = row.overflow();
            if (overflow == null) {
                answers.add(pass(row, request.alpha()));
                tokens += row.length();
            } else {
                answers.add(new Answer.Refusal(overflow));
            }
        }
        return new Reply(answers, version, new Reply.Usage(tokens, 0L, null), null);
    }

    @Override
    public boolean fits(Request request) {
        return rows(request).stream().allMatch(row -> row.overflow() == null);
    }

    @Override
    public Forecast forecast(Request request) {
        List<Row> rows = rows(request);
        long tokens = rows.stream().mapToLong(Row::length).sum();
        return new Forecast(rows.stream().map(Row::text).collect(Collectors.joining("\n\n")), tokens, tokens, 0);
    }

    @Override
    public void close() {
        CORES.lock();
        try {
            Network loaded = network;
            network = null;
            if (loaded != null) {
                loaded.close();
            }
        } finally {
            CORES.unlock();
        }
    }

    Layout layout() {
        return layout;
    }

    List<Row> rows(Request request) {
        return request.questions().stream()
                .map(question -> layout.lay(request.state(), question))
                .toList();
    }

    Answer.Given pass(Row row, double alpha) throws CallFailure, InterruptedException {
        CORES.lockInterruptibly();
        try {
            if (network == null) {
                throw failure("Its weights are not loaded: this is a dry run, or the model has been closed.");
            }
            return network.answer(row, alpha);
        } catch (OneplyException e) {
            throw failure(String.valueOf(e.getMessage()));
        } finally {
            CORES.unlock();
        }
    }

    private CallFailure failure(String cause) {
        return new CallFailure(
                CallFailure.Kind.PERMANENT, declaration.name() + " cannot answer. " + cause, false, null);
    }
}
