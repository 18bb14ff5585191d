package oneply.inference;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import oneply.inference.language.LanguageBlueprint;
import oneply.inference.language.LanguageShape;
import oneply.inference.laya.LayaBlueprint;
import oneply.inference.vega.VegaBlueprint;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.Trait;

/** The kinds of network that run in this process. Their dimensions come from each checkpoint. */
public enum Architecture {
    LAYA,
    VEGA,
    /** Llama, Qwen2, Qwen3 or Qwen3.5, read by the logits of option labels. */
    LANGUAGE;

    /** The kind whose config lies in the folder. */
    public static Optional<Architecture> detect(Path folder) {
        return Arrays.stream(values())
                .filter(kind -> Files.exists(folder.resolve(kind.configName())))
                .findFirst();
    }

    /** The most options to offer. Fewer may fit. */
    public int optionLimit() {
        return switch (this) {
            case LAYA -> 20;
            case VEGA -> 40;
            case LANGUAGE -> ModelDeclaration.NO_OPTION_LIMIT;
        };
    }

    public Set<Trait> traits() {
        return Collections.unmodifiableSet(
                switch (this) {
                    case LAYA -> EnumSet.of(Trait.DETERMINISTIC, Trait.INDEPENDENT_QUESTIONS);
                    case LANGUAGE -> EnumSet.of(Trait.DETERMINISTIC, Trait.INDEPENDENT_QUESTIONS, Trait.LABEL_MASS);
                    case VEGA ->
                        EnumSet.of(
                                Trait.DETERMINISTIC,
                                Trait.INDEPENDENT_QUESTIONS,
                                Trait.PREDICTION_SETS,
                                Trait.ABSTAIN_FLAG);
                });
    }

    /**
     * Reads the configs and the tensors' headers, and checks them against each other.
     *
     * @throws oneply.lab.fault.NotReadyException naming a file that is missing, damaged or of an unsupported kind
     */
    public Checkpoint open(CheckpointFiles files) {
        return new Checkpoint(
                this,
                switch (this) {
                    case LAYA -> new LayaBlueprint(files::resolve);
                    case VEGA -> new VegaBlueprint(files::resolve, files.list(VegaBlueprint.ADAPTERS));
                    case LANGUAGE -> new LanguageBlueprint(files::resolve);
                });
    }

    /**
     * Compares a model with the answers published for the makers' pinned checkpoint. Any other checkpoint fails.
     *
     * @param pinned as {@link Checkpoint#load} returned it, not wrapped, since its token ids are compared too
     */
    public List<VectorResult> checkVectors(DecisionModel pinned) {
        if (!(pinned instanceof LocalModel model)) {
            throw new IllegalArgumentException("not a model from Checkpoint.load: " + pinned.getClass());
        }
        PublishedVectors vectors = new PublishedVectors(model);
        return switch (this) {
            case LAYA -> vectors.laya();
            case VEGA -> vectors.vega();
            case LANGUAGE -> vectors.smolLm2();
        };
    }

    private String configName() {
        return switch (this) {
            case LAYA -> LayaBlueprint.CONFIG;
            case VEGA -> VegaBlueprint.CONFIG;
            case LANGUAGE -> LanguageShape.CONFIG;
        };
    }
}
