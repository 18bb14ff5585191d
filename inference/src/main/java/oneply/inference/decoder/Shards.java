package oneply.inference.decoder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import oneply.inference.files.Config;
import oneply.inference.files.FileFaults;
import oneply.inference.files.Safetensors;
import oneply.inference.files.Tensor;

/** A decoder's weight files. Those of a multimodal model hold other networks too. */
public final class Shards implements Weights {
    static final String EMBEDDINGS = "embed_tokens.weight";
    private static final String HEAD = "lm_head.weight";
    private static final String MULTIMODAL = "model.language_model.";

    private final List<Safetensors> files;
    private final Map<String, Safetensors> holders = new HashMap<>();
    private final String prefix;

    private Shards(List<Safetensors> files) {
        this.files = files;
        files.forEach(file -> file.names().forEach(name -> holders.put(name, file)));
        prefix = holders.containsKey("model." + EMBEDDINGS) ? "model." : MULTIMODAL;
    }

    public static Shards open(Function<String, Path> folder) {
        Path single = folder.apply("model.safetensors");
        if (Files.exists(single)) {
            return new Shards(List.of(Safetensors.open(single)));
        }
        Path index = folder.apply("model.safetensors.index.json");
        Set<String> names = listedIn(index);
        for (String name : names) {
            if (!name.matches("[\\w.-]+") || !Files.exists(folder.apply(name))) {
                throw FileFaults.damaged(index, "lists the weight file " + name + ", which is missing");
            }
        }
        return new Shards(names.stream().map(folder).map(Safetensors::open).toList());
    }

    /** The names of the files that an index lists, in order. */
    public static Set<String> listedIn(Path index) {
        Config table = Config.read(index).get("weight_map");
        Set<String> names = new TreeSet<>();
        table.names().forEach(tensor -> names.add(table.get(tensor).text()));
        if (names.isEmpty()) {
            throw table.mustBe("a table of tensors and their files");
        }
        return names;
    }

    public List<Safetensors> files() {
        return files;
    }

    @Override
    public Tensor take(String name, long... shape) {
        return holder(prefix + name).take(prefix + name, shape);
    }

    /** The matrix that gives the logits. One that was saved counts, tied or not, as in {@code transformers}. */
    public Tensor head(Tensor embeddings, boolean tied) {
        return tied && !holders.containsKey(HEAD)
                ? embeddings
                : holder(HEAD)
                        .take(
                                HEAD,
                                embeddings.shape().get(0),
                                embeddings.shape().get(1));
    }

    /** Older files also hold each block's rotary frequencies, which the config implies. */
    public void requireBlocksTaken() {
        files.forEach(file -> file.requireTaken(
                name -> name.startsWith(prefix + "layers.") && !name.endsWith("rotary_emb.inv_freq")));
    }

    private Safetensors holder(String name) {
        return holders.getOrDefault(name, files.get(0));
    }
}
