package oneply.inference.vega;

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

/** The backbone's weight files, with the text model's tensors under names that have no prefix. */
final class Shards {
    private static final String EMBEDDINGS = "embed_tokens.weight";
    private static final String MULTIMODAL = "model.language_model.";

    private final List<Safetensors> files;
    private final Map<String, Safetensors> holders = new HashMap<>();
    private final String prefix;

    private Shards(List<Safetensors> files) {
        this.files = files;
        files.forEach(file -> file.names().forEach(name -> holders.put(name, file)));
        prefix = holders.containsKey("model." + EMBEDDINGS) ? "model." : MULTIMODAL;
    }

    static Shards open(Function<String, Path> folder) {
        Path single = folder.apply("model.safetensors");
        if (Files.exists(single)) {
            return new Shards(List.of(Safetensors.open(single)));
        }
        Config index = Config.read(folder.apply("model.safetensors.index.json")).get("weight_map");
        Set<String> names = new TreeSet<>();
        for (String tensor : index.names()) {
            String name = index.get(tensor).text();
            if (!name.matches("[\\w.-]+") || !Files.exists(folder.apply(name))) {
                throw FileFaults.damaged(index.file(), "lists the weight file " + name + ", which is missing");
            }
            names.add(name);
        }
        if (names.isEmpty()) {
            throw index.mustBe("a table of tensors and their files");
        }
        return new Shards(names.stream().map(folder).map(Safetensors::open).toList());
    }

    List<Safetensors> files() {
        return files;
    }

    Tensor embeddings(int vocabulary, int width) {
        return take(EMBEDDINGS, vocabulary, width);
    }

    Tensor take(String name, long... shape) {
        return holders.getOrDefault(prefix + name, files.get(0)).take(prefix + name, shape);
    }
}
