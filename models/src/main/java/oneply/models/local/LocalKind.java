package oneply.models.local;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import oneply.download.Consents;
import oneply.lab.decision.ModelDeclaration;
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
                new Loader(new LoadedModels(), memory));
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<String> builtIn() {
        return pinned.stream().map(PinnedModel::name).toList();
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
        if (folder == null && !builtIn().contains(name)) {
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

    /** Why a model of this name could not run from this folder. */
    public Optional<String> obstacle(String name, Path folder) {
        Optional<String> noText = Optional.empty();
        return entry(
                        name,
                        folder,
                        () -> new FolderEntry.Labels(noText, noText, noText, Optional.empty(), Optional.empty()))
                .obstacle();
    }

    /** Frees a model's memory now, or when the last run that uses it ends. */
    public void unload(String name) {
        shelf.loader().loaded().unload(name);
    }

    /** Deletes what was downloaded and withdraws consent; returns the bytes freed. Copies elsewhere stay. */
    public long deleteOwnCopy(String name) throws InterruptedException {
        if (shelf.loader().loaded().users(name) > 0) {
            throw new NotReadyException("The model '" + name + "' is in use. Stop its runs, then remove it.");
        }
        unload(name);
        shelf.consents().withdraw(name);
        return pinned.stream()
                .filter(model -> model.name().equals(name))
                .mapToLong(model -> Deletion.ofTree(shelf.ownCopy(model)))
                .sum();
    }

    @Override
    public void close() {
        shelf.loader().loaded().names().forEach(this::unload);
    }

    private LocalEntry entry(String name, @Nullable Path folder, Supplier<FolderEntry.Labels> labels) {
        for (PinnedModel model : pinned) {
            if (model.name().equals(name)) {
                return new PinnedEntry(model, folder, shelf);
            }
        }
        return new FolderEntry(
                name, Objects.requireNonNull(folder), labels.get(), new Backbones(pinned, shelf), shelf.loader());
    }
}
