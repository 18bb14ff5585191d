package oneply.models.local;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import oneply.download.Consents;
import oneply.inference.Architecture;
import oneply.inference.onnx.NativeRuntime;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.models.catalogue.Catalogue;
import oneply.models.catalogue.EntryKind;
import oneply.models.catalogue.Fields;
import org.jspecify.annotations.Nullable;

/** Reads the declarations of local models, and holds those that are loaded. */
public final class LocalKind implements EntryKind, AutoCloseable {
    public static final String ID = "local";

    private final Path home;
    private final List<PinnedModel> pinned;
    private final Shelf shelf;
    private final Map<String, Path> chosen = new ConcurrentHashMap<>();

    /** Touches no file yet. Verdicts of the published vectors hold for one {@code productVersion}. */
    public LocalKind(
            Path home, Map<String, String> environment, Clock clock, List<PinnedModel> pinned, String productVersion) {
        this(
                home,
                environment,
                clock,
                pinned,
                productVersion,
                () -> "1".equals(environment.get(Loader.SKIP_CHECK))
                        ? new FreeMemory(Long.MAX_VALUE, false)
                        : FreeMemory.read(Path.of("/")));
    }

    LocalKind(
            Path home,
            Map<String, String> environment,
            Clock clock,
            List<PinnedModel> pinned,
            String productVersion,
            Supplier<FreeMemory> memory) {
        this.home = home;
        this.pinned = List.copyOf(pinned);
        Path folder = home.resolve("models");
        this.shelf = new Shelf(
                folder,
                new Hub(environment),
                new Consents(home, clock),
                new Hashes(folder.resolve("hashes.json")),
                new Verdicts(folder.resolve("checks.json"), productVersion),
                new Loader(new LoadedModels(), memory, folder.resolve("int8")));
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<String> builtIn() {
        return pinned.stream().map(PinnedModel::name).toList();
    }

    /** Users had declared models of their own as smollm2 before that was built in. */
    @Override
    public boolean reserves(String name) {
        return pinned.stream()
                .anyMatch(model -> model.name().equals(name) && model.architecture() != Architecture.LANGUAGE);
    }

    @Override
    public LocalEntry read(String name, Fields fields, Catalogue catalogue) {
        Optional<Path> saved;
        try {
            saved = fields.text("path").map(text -> home.resolve(shelf.hub().path(text)));
        } catch (InvalidPathException e) {
            throw fields.fault("\"path\" is not a path: " + e.getReason() + ".");
        }
        Path folder = Optional.ofNullable(chosen.get(name)).or(() -> saved).orElse(null);
        Optional<PinnedModel> added = reserves(name) ? Optional.empty() : HubPin.read(name, fields);
        if (added.isPresent()) {
            return new PinnedEntry(added.get(), false, folder, shelf);
        } else if (folder == null && !builtIn().contains(name)) {
            throw fields.fault("a local model needs \"path\", the folder of its checkpoint.");
        }
        return entry(
                name,
                folder,
                () -> new FolderEntry.Labels(
                        fields.text("description"),
                        fields.text("source"),
                        fields.text("licence"),
                        fields.integer("option_limit", 2, ModelDeclaration.NO_OPTION_LIMIT),
                        fields.integer("history_plies", 0, Integer.MAX_VALUE)));
    }

    /** A folder as a user typed it, made absolute. */
    public Path folder(String text) {
        try {
            return shelf.hub().path(text).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + text + "' is not a path: " + e.getReason() + ".", e);
        }
    }

    /** Takes a model's files from this folder, for as long as this object lives. */
    public void choose(String name, Path folder) {
        chosen.put(name, folder);
    }

    /** The SHA-256 of each file that the model is read from, by its name in the checkpoint. Refuses one that is not ready. */
    public Map<String, String> hashes(LocalEntry entry) {
        Map<String, String> hashes = new TreeMap<>();
        Map<String, Path> files = entry instanceof PinnedEntry model ? model.files() : ((FolderEntry) entry).files();
        files.forEach((name, file) -> hashes.put(name, shelf.hashes().of(file)));
        return hashes;
    }

    /** Why a model of this name could not run from this folder. */
    public Optional<String> obstacle(String name, Path folder) {
        Optional<String> noText = Optional.empty();
        LocalEntry entry = entry(
                name, folder, () -> new FolderEntry.Labels(noText, noText, noText, Optional.empty(), Optional.empty()));
        try {
            // A preview reads the tokenizer and the template.
            entry.preview().close();
            return entry.obstacle();
        } catch (NotReadyException e) {
            return entry.obstacle().or(() -> Optional.ofNullable(e.getMessage()));
        }
    }

    /**
     * Asks the hub about a language model, once it is known that this machine can run one. No file is fetched.
     *
     * @param name one that the catalogue would accept
     * @param revision a branch, tag or commit
     */
    public HubCandidate lookUp(String name, String repository, String revision) throws InterruptedException {
        if (reserves(name)) {
            throw new BadInputException("Cannot add '" + name + "': that name is built in. Choose another.");
        }
        NativeRuntime.start();
        return new HubCandidate(name, HubListing.read(shelf.hub(), repository, revision), shelf);
    }

    /** Frees a model's memory now, or when the last run that uses it ends. */
    public void unload(String name) {
        shelf.loader().loaded().unload(name);
    }

    /** Whether the model is in memory at the precision that this name states. */
    public boolean loaded(String name) {
        return shelf.loader().loaded().names().contains(name);
    }

    /** Deletes a model's int8 weights, which its next use in int8 makes again; returns the bytes freed. */
    public long deleteInt8Weights(String name) {
        if (!name.matches(HubPin.FILE_NAME) || !Files.exists(shelf.loader().int8Weights(name))) {
            return 0;
        }
        requireUnused(name);
        unload(Precision.INT8.named(name));
        return Deletion.ofTree(shelf.loader().int8Weights(name));
    }

    /** Deletes what was downloaded and withdraws consent; returns the bytes freed. Copies elsewhere stay. */
    public long deleteOwnCopy(String name) throws InterruptedException {
        release(name);
        return pinned.stream()
                .filter(model -> model.name().equals(name))
                .mapToLong(model -> Deletion.ofTree(shelf.ownCopy(model)))
                .sum();
    }

    /** Deletes every revision that was downloaded for a model added under this name; returns the bytes freed. */
    public long deleteAddedCopies(String name) throws InterruptedException {
        if (!name.matches(HubPin.FILE_NAME) || !Files.exists(shelf.addedCopies(name))) {
            return 0;
        }
        release(name);
        return Deletion.ofTree(shelf.addedCopies(name));
    }

    private void release(String name) throws InterruptedException {
        requireUnused(name);
        unload(name);
        shelf.consents().withdraw(name);
    }

    private void requireUnused(String name) {
        if (shelf.loader().loaded().users(name) > 0) {
            throw new NotReadyException("The model '" + name + "' is in use. Stop its runs, then remove it.");
        }
    }

    @Override
    public void close() {
        shelf.loader().loaded().names().forEach(this::unload);
    }

    private static boolean mayHold(@Nullable Path folder, PinnedModel model) {
        return folder == null || Architecture.detect(folder).orElse(model.architecture()) == model.architecture();
    }

    private LocalEntry entry(String name, @Nullable Path folder, Supplier<FolderEntry.Labels> labels) {
        for (PinnedModel model : pinned) {
            if (model.name().equals(name) && (reserves(name) || mayHold(folder, model))) {
                return new PinnedEntry(model, true, folder, shelf);
            }
        }
        return new FolderEntry(
                name, Objects.requireNonNull(folder), labels.get(), new Backbones(pinned, shelf), shelf.loader());
    }
}
