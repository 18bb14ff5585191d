package oneply.models.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import oneply.inference.Architecture;
import oneply.inference.Checkpoint;
import oneply.inference.CheckpointFiles;
import oneply.inference.language.WeightFormats;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Price;
import oneply.lab.fault.NotReadyException;
import oneply.models.catalogue.ModelEntry;
import oneply.models.local.LocalStatus.State;
import oneply.models.local.Verification.Verdict;
import org.jspecify.annotations.Nullable;

/** A checkpoint of the user's own, such as a fine-tune. Its files say what it is. */
final class FolderEntry implements LocalEntry {
    private static final String NO_VECTORS =
            "This checkpoint is from a folder, with no published test vectors to check it against.";

    private final String name;
    private final Path folder;
    private final Labels labels;
    private final Loader loader;
    private final @Nullable Architecture architecture;
    private final Map<String, Path> read = new ConcurrentHashMap<>();
    private @Nullable Checkpoint checkpoint;
    private @Nullable String obstacle;

    /** What the models file says of it. */
    record Labels(
            Optional<String> description,
            Optional<String> source,
            Optional<String> licence,
            Optional<Integer> optionLimit,
            Optional<Integer> historyPlies) {}

    FolderEntry(String name, Path folder, Labels labels, Backbones backbones, Loader loader) {
        this.name = name;
        this.folder = folder;
        this.labels = labels;
        this.loader = loader;
        this.architecture = Architecture.detect(folder).orElse(null);
        if (architecture == null) {
            obstacle = folder
                    + (Files.isDirectory(folder)
                            ? " holds no config.json, rl_agent_config.json or vega_config.json."
                            : " is not a folder.")
                    + (Files.isDirectory(folder.resolve("snapshots"))
                            ? " In the Hugging Face cache, name one of the folders in " + folder.resolve("snapshots")
                                    + "."
                            : " Name the folder of a language model, or of a Laya or Vega checkpoint.");
        }
        obstacle = otherWeights().orElse(obstacle);
        if (architecture == null || obstacle != null) {
            return;
        }
        try {
            checkpoint = architecture.open(new NotedFiles(backbones.filesOf(architecture, folder), read));
        } catch (NotReadyException e) {
            obstacle = e.getMessage();
        }
    }

    @Override
    public ModelDeclaration declaration() {
        Integer window = checkpoint == null ? null : checkpoint.windowTokens();
        Integer history = architecture == null || window == null ? null : HistoryRoom.plies(architecture, window);
        String kind = architecture == null
                ? ""
                : switch (architecture) {
                    case LAYA -> "Laya ";
                    case VEGA -> "Vega ";
                    case LANGUAGE -> "language model's ";
                };
        return new ModelDeclaration(
                name,
                ModelDeclaration.Kind.LOCAL,
                labels.description().orElse("A " + kind + "checkpoint from a folder"),
                labels.source().orElse("a local folder"),
                labels.licence().orElse("unstated"),
                window,
                labels.optionLimit().orElse(architecture == null ? 2 : architecture.optionLimit()),
                labels.historyPlies().orElse(history),
                Price.FREE,
                List.of(),
                architecture == null ? Set.of() : architecture.traits(),
                NO_VECTORS);
    }

    @Override
    public Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    @Override
    public DecisionModel open() {
        return open(Precision.FLOAT32);
    }

    private DecisionModel open(Precision precision) {
        Checkpoint ready = require();
        return loader.lease(
                Int8Entry.declaration(declaration(), precision), folder + " " + ready.fingerprint(), () -> ready);
    }

    @Override
    public DecisionModel preview() {
        return preview(Precision.FLOAT32);
    }

    private DecisionModel preview(Precision precision) {
        return require().preview(Int8Entry.declaration(declaration(), precision));
    }

    @Override
    public ModelEntry int8() {
        return new Int8Entry(this, this::open, this::preview);
    }

    @Override
    public Optional<String> fingerprint() {
        return Optional.ofNullable(checkpoint).map(Checkpoint::fingerprint);
    }

    @Override
    public Optional<String> location() {
        return Optional.of(folder.toString());
    }

    @Override
    public LocalStatus status() {
        State ready = loader.loaded().holds(name) ? State.LOADED : State.PRESENT;
        State unready = architecture == null ? State.ABSENT : State.DAMAGED;
        return new LocalStatus(
                checkpoint == null ? unready : ready,
                Verdict.NO_VECTORS,
                0,
                null,
                loader.loaded().users(name));
    }

    @Override
    public Verification verify() {
        return new Verification(Verdict.NO_VECTORS, NO_VECTORS, List.of());
    }

    /** Those that the checkpoint reads, whatever else its folder holds. */
    Map<String, Path> files() {
        // A preview reads the tokenizer and the template.
        preview().close();
        Map<String, Path> files = new HashMap<>(read);
        files.values().removeIf(file -> !Files.isRegularFile(file));
        return files;
    }

    private record NotedFiles(CheckpointFiles files, Map<String, Path> noted) implements CheckpointFiles {
        @Override
        public Path resolve(String name) {
            return noted.computeIfAbsent(name, files::resolve);
        }

        @Override
        public List<String> list(String folder) {
            return files.list(folder);
        }
    }

    /** Says what a language model's folder holds in place of weights that can be read. */
    private Optional<String> otherWeights() {
        List<String> names =
                Arrays.asList(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
        return architecture == Architecture.LANGUAGE
                        || (architecture == null
                                && names.stream().anyMatch(file -> file.matches(".*\\.gguf|adapter_config\\.json")))
                ? WeightFormats.obstacle(names).map(problem -> folder + " " + problem)
                : Optional.empty();
    }

    private Checkpoint require() {
        if (checkpoint == null) {
            throw Loader.notReady(name, String.valueOf(obstacle));
        }
        return checkpoint;
    }
}
