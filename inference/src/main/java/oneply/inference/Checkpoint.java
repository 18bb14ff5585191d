package oneply.inference;

import java.nio.file.Path;
import java.util.Locale;
import oneply.inference.int8.KeptWeights;
import oneply.inference.network.Blueprint;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.onnx.Session;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import org.jspecify.annotations.Nullable;

/** A model's files, checked and ready to load. It holds nothing that needs closing. */
public final class Checkpoint {
    /** The tokenizer, the runtime, and the activations of a row of about a thousand tokens. */
    private static final long WORKING_BYTES = 600L << 20;

    private final Architecture architecture;
    private final Blueprint blueprint;
    private @Nullable Layout layout;

    Checkpoint(Architecture architecture, Blueprint blueprint) {
        this.architecture = architecture;
        this.blueprint = blueprint;
    }

    /** The most tokens in one question with its state. */
    public int windowTokens() {
        return blueprint.windowTokens();
    }

    /** About how much free memory it takes to load the model and ask it chess questions. */
    public long memoryNeededBytes(Precision precision) {
        return memoryNeededBytes(blueprint.weightBytes(precision));
    }

    /** The same for a model whose weights take so much. */
    public static long memoryNeededBytes(long weightBytes) {
        return weightBytes + WORKING_BYTES;
    }

    /** The version in each reply. It differs for a fine-tuned copy, and not for the same files in another place. */
    public String fingerprint() {
        return architecture.name().toLowerCase(Locale.ROOT) + "-" + blueprint.fingerprint();
    }

    /** Reads the tokenizer only. The model's {@code fits} and {@code forecast} are exact, and it decides nothing. */
    public DecisionModel preview(ModelDeclaration declaration) {
        return new LocalModel(declaration, fingerprint(), layout(), null);
    }

    /** Loads the weights, which takes seconds. The caller closes the model. */
    public DecisionModel load(ModelDeclaration declaration) {
        return new LocalModel(declaration, fingerprint(), layout(), blueprint.loadNetwork(Session::onAllCores));
    }

    /**
     * The same in int8. The first call quantises the weights, which takes some seconds more.
     *
     * @param kept a folder for this model alone, where they are kept
     */
    public DecisionModel loadInt8(ModelDeclaration declaration, Path kept) {
        KeptWeights weights = new KeptWeights(kept, fingerprint(), sessions -> {
            try (Network network = blueprint.loadNetwork(sessions)) {
                SampleQuestions.ask(layout(), network);
            }
        });
        String version = fingerprint() + "+int8." + KeptWeights.FORMAT;
        return new LocalModel(declaration, version, layout(), blueprint.loadNetwork(weights::open));
    }

    private synchronized Layout layout() {
        if (layout == null) {
            layout = blueprint.readLayout();
        }
        return layout;
    }
}
