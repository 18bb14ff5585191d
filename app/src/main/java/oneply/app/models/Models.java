package oneply.app.models;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import oneply.app.product.Product;
import oneply.lab.baseline.Baseline;
import oneply.lab.calibrate.FittedModel;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.PromptedModel;
import oneply.lab.run.Progress;
import oneply.models.catalogue.Catalogue;
import oneply.models.catalogue.FittedKind;
import oneply.models.catalogue.HostedKind;
import oneply.models.catalogue.ModelEntry;
import oneply.models.local.HubCandidate;
import oneply.models.local.LocalEntry;
import oneply.models.local.LocalKind;
import oneply.models.local.LocalStatus;
import oneply.models.local.PinnedEntry;
import oneply.models.local.PinnedModel;
import oneply.store.questions.PromptFile;
import org.jspecify.annotations.Nullable;

/** The models of one data folder. */
public final class Models implements AutoCloseable {
    /** Models and other players share one namespace. */
    private static final Set<String> PLAYER_NAMES = Set.of("human", "auto");

    private final Predicate<String> isEngine;
    private final Path file;
    private final LocalKind local;
    private final Catalogue catalogue;

    private final Path home;
    private final Map<String, String> folders = new LinkedHashMap<>();
    private final Substitute substitute;
    private @Nullable Consumer<ModelDeclaration> unloaded;

    /** Gives a run another model than the one that it names, or that one changed. */
    @FunctionalInterface
    public interface Substitute {
        DecisionModel of(Supplier<DecisionModel> named);
    }

    public Models(
            Path home,
            Map<String, String> environment,
            Clock clock,
            List<PinnedModel> pinned,
            Predicate<String> isEngine) {
        this(home, home.resolve("models.json"), environment, clock, pinned, isEngine);
    }

    Models(
            Path home,
            Path file,
            Map<String, String> environment,
            Clock clock,
            List<PinnedModel> pinned,
            Predicate<String> isEngine) {
        this.isEngine = isEngine;
        substitute = Supplier::get;
        this.home = home;
        this.file = file;
        local = new LocalKind(home, environment, clock, pinned, Product.version());
        catalogue = new Catalogue(
                file,
                Baseline.all().stream().map(ModelEntry::of).toList(),
                List.of(new HostedKind(environment, clock), local, new FittedKind()));
    }

    private Models(Models shared, Substitute substitute) {
        isEngine = shared.isEngine;
        file = shared.file;
        local = shared.local;
        catalogue = shared.catalogue;
        home = shared.home;
        folders.putAll(shared.folders);
        unloaded = shared.unloaded;
        this.substitute = named -> substitute.of(() -> shared.substitute.of(named));
    }

    /** These models as they are now, but each that is opened or previewed passes through the substitute. Never close it. */
    public Models through(Substitute other) {
        return new Models(this, other);
    }

    public Prompt readPrompt(Path promptFile) {
        return PromptFile.read(promptFile);
    }

    /** Asks each model in the prompt's words. */
    public static Substitute prompting(Prompt prompt) {
        return named -> {
            DecisionModel model = named.get();
            if (model instanceof FittedModel) {
                model.close();
                throw new BadInputException(
                        model.declaration().name() + " is a fit, which holds only for the standard wording."
                                + " Give the prompt to the model that it was fitted to.");
            }
            return PromptedModel.of(model, prompt);
        };
    }

    /** A model that is ready to answer. The caller closes it; a local one then stays loaded for the next. */
    public DecisionModel open(String name) {
        if (unloaded == null) {
            return substitute.of(() -> catalogue.entry(name).open());
        }
        unloaded.accept(declaration(name));
        // This checks the files, as loading them would.
        var unused = copyOf(name);
        return preview(name);
    }

    /** A model for a dry run, which needs no key: it can declare itself and forecast, and is never asked. */
    public DecisionModel preview(String name) {
        if (unloaded != null) {
            unloaded.accept(declaration(name));
        }
        return substitute.of(() -> catalogue.entry(name).preview());
    }

    /** For a process whose calls other machines answer: {@link #open} gives only previews, once {@code check} agrees. */
    public void leaveUnloaded(Consumer<ModelDeclaration> check) {
        unloaded = check;
    }

    /** What another machine needs to open this model. Refuses if its files here are not in order. */
    public ModelCopy copyOf(String name) {
        List<String> names = catalogue.madeOf(name);
        Map<String, String> used = new LinkedHashMap<>(folders);
        used.keySet().retainAll(names);
        Map<String, String> hashes =
                catalogue.entry(weightsOf(name)) instanceof LocalEntry here ? local.hashes(here) : Map.of();
        return new ModelCopy(name, home.toString(), catalogue.excerpt(names), used, hashes);
    }

    public ModelDeclaration declaration(String name) {
        return catalogue.entry(name).declaration();
    }

    /** Every model, ready or not. Nothing is loaded and no server is called. */
    public List<ModelCard> list() {
        return catalogue.names().stream().map(this::card).toList();
    }

    /** A model's address or folder, which only the owner of this data folder should see. */
    public Optional<String> location(String name) {
        return catalogue.entry(name).location();
    }

    /** Why a model could not answer now, with the remedy. Nothing is loaded and no server is called. */
    public Optional<String> obstacle(String name) {
        return catalogue.entry(name).obstacle();
    }

    /** Why its server takes no connection now. This uses the network, but makes no call. */
    public Optional<String> outage(String name) {
        return catalogue.entry(name).outage();
    }

    /** What tells a hosted model or a fit from another of its name, as a hash that stays in this data folder. */
    public Optional<String> identity(String name) {
        return catalogue.entry(name).identity();
    }

    /** The model whose files this one is read from: without its precision, and the base of a fit. */
    public String weightsOf(String name) {
        List<String> names = catalogue.madeOf(name);
        return names.get(names.size() - 1);
    }

    /** Whether those weights are in memory, at either precision. */
    public boolean loaded(String name) {
        return catalogue.entry(weightsOf(name)) instanceof LocalEntry here
                && here.status().state() == LocalStatus.State.LOADED;
    }

    /**
     * Whether a checkpoint in the user's own folder is not the one that answered then, which its declaration would not
     * show. A fingerprint only samples the weights, so a file that was written since counts too.
     */
    public boolean changedSince(String name, Instant time, Supplier<Set<String>> versions) {
        String fingerprint = catalogue.entry(name).fingerprint().orElse(null);
        if (fingerprint == null) {
            return false;
        }
        File[] files =
                location(name).map(folder -> new File(folder).listFiles()).orElse(new File[0]);
        return Arrays.stream(files).anyMatch(file -> file.lastModified() > time.toEpochMilli())
                || !versions.get().stream().allMatch(version -> version.startsWith(fingerprint));
    }

    /** The file of declarations, which people may also edit. */
    public Path file() {
        return file;
    }

    /** Declares a model by the fields of the models file, or adjusts a built-in one. */
    public ModelCard add(String name, Map<String, ?> fields, boolean replace) {
        requireNoPlayer(name);
        catalogue.add(name, fields, replace);
        return card(name);
    }

    /** Asks the hub about a language model, and gives the terms to show before {@link #addFromHub}. */
    public HubCandidate lookUp(String name, String repository, String revision, boolean replace)
            throws InterruptedException {
        requireNoPlayer(name);
        catalogue.requireAddable(name, replace);
        return local.lookUp(name, repository, revision);
    }

    /** Pins, declares and downloads it. The call is the user's consent. {@link ModelFiles#download} resumes after a break. */
    public ModelCard addFromHub(HubCandidate candidate, Map<String, ?> fields, boolean replace, Progress progress)
            throws InterruptedException {
        String name = candidate.offer().name();
        candidate.pin(pin -> {
            Map<String, Object> all = new LinkedHashMap<>(fields);
            all.putAll(pin);
            add(name, all, replace);
        });
        PinnedEntry entry = files().pinned(name);
        entry.download(progress);
        return load(entry.fitsInFloat32() ? name : Precision.INT8.named(name));
    }

    /** Whether saving a fit under this name would overwrite a model that is not a fit. */
    public boolean takenByNoFit(String name) {
        return catalogue.names().contains(name) && !catalogue.declares(name, FittedKind.ID);
    }

    /** Declares a checkpoint in a folder, or says where a copy of a built-in one lies. It must be usable now. */
    public ModelCard addFolder(String name, String folder, Map<String, ?> fields, boolean replace) {
        Path path = local.folder(folder);
        local.obstacle(name, path).ifPresent(obstacle -> {
            throw new BadInputException("Cannot add '" + name + "': " + obstacle);
        });
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("kind", LocalKind.ID);
        all.put("path", path.toString());
        all.putAll(fields);
        return add(name, all, replace);
    }

    /** Takes a local model's files from this folder, for as long as this object lives. Nothing is saved. */
    public void usePath(String given, String folder) {
        String name = Precision.base(given);
        String place = "--model-path " + given + "=" + folder + ": ";
        Path path = local.folder(folder);
        if (!catalogue.names().contains(name) || !(catalogue.entry(name) instanceof LocalEntry)) {
            throw new BadInputException(place + "there is no local model '" + name
                    + "'. `oneply models add NAME --path DIR` declares a checkpoint of your own.");
        } else if (folder.isBlank() || !Files.isDirectory(path)) {
            throw new BadInputException(place + "there is no such folder.");
        }
        local.choose(name, path);
        folders.put(name, path.toString());
    }

    /** Forgets a declaration or a built-in model's adjustments, and deletes files that we downloaded. Runs stay. */
    public Removal remove(String name) throws InterruptedException {
        if (Precision.of(name) == Precision.INT8) {
            files().localEntry(name);
            return new Removal(
                    name,
                    true,
                    local.deleteInt8Weights(Precision.base(name)),
                    card(name).ready());
        }
        long int8 = local.deleteInt8Weights(name);
        if (!local.builtIn().contains(name) || !catalogue.builtIn(name)) {
            boolean adjusted = catalogue.builtIn(name);
            long freed = catalogue.inFile(name) ? local.deleteAddedCopies(name) : 0;
            catalogue.remove(name);
            local.unload(name);
            return new Removal(
                    name, adjusted, int8 + freed, adjusted && card(name).ready());
        }
        long freed = local.deleteOwnCopy(name);
        if (catalogue.inFile(name)) {
            catalogue.remove(name);
        }
        return new Removal(name, true, int8 + freed, card(name).ready());
    }

    /**
     * Asks a question of each type, once, which a paid model bills. A local model also meets its published test vectors,
     * which are for float32.
     *
     * @param withInt8 whether a local model is then asked some more at both precisions
     */
    public ModelCheck check(String name, boolean withInt8) throws InterruptedException {
        ModelEntry entry = catalogue.entry(name);
        ModelCheck check;
        try (DecisionModel model = entry.open()) {
            check = ModelCheck.of(model, entry instanceof LocalEntry here ? here.verify() : null);
        }
        if (!withInt8 || check.reply() == null || !(catalogue.entry(Precision.base(name)) instanceof LocalEntry base)) {
            return check;
        }
        String other = (Precision.of(name) == Precision.INT8 ? Precision.FLOAT32 : Precision.INT8).named(name);
        boolean wasLoaded = local.loaded(other);
        try (DecisionModel float32 = base.open();
                DecisionModel int8 = base.int8().open()) {
            return check.withInt8(Int8Shift.measure(float32, int8), null);
        } catch (NotReadyException e) {
            return check.withInt8(null, e.getMessage());
        } finally {
            if (!wasLoaded) {
                local.unload(other);
            }
        }
    }

    public ModelFiles files() {
        return new ModelFiles(catalogue, local);
    }

    /** Loads a local model now, so that its first run need not wait. */
    public ModelCard load(String name) {
        files().localEntry(name);
        open(name).close();
        return card(Precision.base(name));
    }

    /** Frees a local model's memory now, or when the last run that uses it ends. */
    public ModelCard unload(String name) {
        files().localEntry(name);
        local.unload(name);
        local.unload(Precision.INT8.named(name));
        return card(Precision.base(name));
    }

    @Override
    public void close() {
        local.close();
    }

    private void requireNoPlayer(String name) {
        if (PLAYER_NAMES.contains(name) || isEngine.test(name)) {
            throw new BadInputException("Cannot add '" + name + "': that name means another player. Choose another.");
        }
    }

    boolean isModel(String player) {
        return !PLAYER_NAMES.contains(player) && !isEngine.test(player.strip().split(":", 2)[0]);
    }

    private ModelCard card(String name) {
        try {
            ModelEntry entry = catalogue.entry(name);
            Optional<String> obstacle = entry.obstacle();
            return new ModelCard(
                    name,
                    obstacle.isEmpty(),
                    obstacle.orElse(null),
                    catalogue.builtIn(name),
                    entry.declaration(),
                    entry instanceof LocalEntry here ? here.status() : null);
        } catch (BadInputException | NotFoundException faultyEntry) {
            return new ModelCard(name, false, faultyEntry.getMessage(), catalogue.builtIn(name), null, null);
        }
    }
}
