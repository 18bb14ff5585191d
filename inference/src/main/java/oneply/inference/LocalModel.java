package oneply.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.network.Row;
import oneply.inference.onnx.Cores;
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
    private static final int MOST_PASSES = Cores.passesAtOnce();

    /** All the models of a process share its cores, and take their turns in the order in which they asked. */
    private static final Semaphore TURNS = new Semaphore(MOST_PASSES, true);

    private final ModelDeclaration declaration;
    private final String version;
    private final Layout layout;
    /** Null for a preview and after closing. Changed only with all the {@link #TURNS}. */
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
        TURNS.acquireUninterruptibly(MOST_PASSES);
        try {
            Network loaded = network;
            network = null;
            if (loaded != null) {
                loaded.close();
            }
        } finally {
            TURNS.release(MOST_PASSES);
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
        TURNS.acquire();
        try {
            if (network == null) {
                throw failure("Its weights are not loaded: this is a dry run, or the model has been closed.");
            }
            return network.answer(row, alpha);
        } catch (OneplyException e) {
            throw failure(String.valueOf(e.getMessage()));
        } finally {
            TURNS.release();
        }
    }

    private CallFailure failure(String cause) {
        return new CallFailure(
                CallFailure.Kind.PERMANENT, declaration.name() + " cannot answer. " + cause, false, null);
    }
}
