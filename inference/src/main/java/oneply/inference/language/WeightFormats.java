package oneply.inference.language;

import java.util.Collection;
import java.util.Optional;

/** Tells from the names of a model's files whether its weights can be read. */
public final class WeightFormats {
    private WeightFormats() {}

    /** What the folder or repository holds instead, with the remedy, as the rest of a sentence about it. */
    public static Optional<String> obstacle(Collection<String> names) {
        if (names.contains("model.safetensors") || names.contains("model.safetensors.index.json")) {
            return Optional.empty();
        } else if (names.contains("adapter_config.json")) {
            return Optional.of("holds only an adapter. Merge it into its base model, save that as safetensors, and"
                    + " declare the folder with --path.");
        } else if (names.stream().anyMatch(name -> name.endsWith(".gguf"))) {
            return Optional.of("holds GGUF files, which are usually quantised. Use the model that they were made from. "
                    + LanguageShape.SERVE_INSTEAD);
        } else if (names.stream().anyMatch(name -> name.matches(".*(model.*\\.bin|\\.pth?|\\.ckpt)"))) {
            return Optional.of("holds its weights only as a pickle, which can run code and is never read. If you trust"
                    + " it, load it in transformers, call save_pretrained, and declare that folder with --path.");
        }
        return Optional.of("has no model.safetensors and no model.safetensors.index.json. If it is a quantised or"
                + " converted copy, use the model that it was made from. " + LanguageShape.SERVE_INSTEAD);
    }
}
