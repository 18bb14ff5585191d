package oneply.models.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import oneply.download.Offer;
import oneply.inference.Architecture;
import oneply.inference.onnx.NativeRuntime;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.fault.Remedy;
import oneply.lab.run.Progress;
import oneply.models.catalogue.ModelEntry;
import oneply.models.local.LocalStatus.State;
import oneply.models.local.Survey.Gap;
import oneply.models.local.Verification.Verdict;
import org.jspecify.annotations.Nullable;

/** A published model, which can be downloaded. Only {@link #download} uses the network. */
public final class PinnedEntry implements LocalEntry {
    private static final Verification NO_VECTORS = new Verification(
            Verdict.NO_VECTORS,
            "This model has no published test vectors. Its architecture is checked against transformers, and these"
                    + " weights are not.",
            List.of());

    private final PinnedModel model;
    private final boolean builtIn;
    private final String name;
    private final Shelf shelf;
    private final Places places;

    PinnedEntry(PinnedModel model, boolean builtIn, @Nullable Path chosen, Shelf shelf) {
        this.model = model;
        this.builtIn = builtIn;
        this.name = model.name();
        this.shelf = shelf;
        Path own = builtIn ? shelf.ownCopy(model) : shelf.addedCopies(name).resolve(model.each(Repository::revision));
        this.places = new Places(own, chosen, shelf.hub());
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration(recorded(glance()));
    }

    @Override
    public Optional<String> obstacle() {
        return advised(glance());
    }

    @Override
    public DecisionModel open() {
        return open(Precision.FLOAT32);
    }

    private DecisionModel open(Precision precision) {
        Survey survey = complete();
        return lease(survey, identity(survey, this::hash).orElseThrow(), precision);
    }

    @Override
    public DecisionModel preview() {
        return preview(Precision.FLOAT32);
    }

    private DecisionModel preview(Precision precision) {
        Survey survey = glance();
        ModelDeclaration declaration = Int8Entry.declaration(declaration(recorded(survey)), precision);
        return advised(survey)
                .<DecisionModel>map(obstacle -> new AbsentPreview(declaration, obstacle))
                .orElseGet(() -> model.architecture().open(survey).preview(declaration));
    }

    @Override
    public ModelEntry int8() {
        return new Int8Entry(this, this::open, this::preview);
    }

    @Override
    public Optional<String> location() {
        return glance().found().values().stream().findFirst().map(first -> String.valueOf(first.getParent()));
    }

    @Override
    public LocalStatus status() {
        Survey survey = glance();
        Offer offer = null;
        long missing = 0;
        try {
            if (!survey.gaps().isEmpty() && beyondDownload(survey).isEmpty()) {
                offer = offer();
                missing = Fetch.of(survey, places).missingBytes();
            }
        } catch (BadInputException badEndpoint) {
            // There is nothing to offer, and asking for the offer says why.
            missing = model.bytes();
        }
        LoadedModels loaded = shelf.loader().loaded();
        return new LocalStatus(
                state(survey, offer, missing), recorded(survey).verdict(), missing, offer, loaded.users(name));
    }

    @Override
    public Verification verify() throws InterruptedException {
        Survey survey = complete();
        String identity = identity(survey, this::hash).orElseThrow();
        try (LoadedModels.Lease lease = lease(survey, identity, Precision.FLOAT32)) {
            return builtIn
                    ? shelf.verdicts().save(name, identity, lease.unwrapped(model.architecture()::checkVectors))
                    : NO_VECTORS;
        }
    }

    public Offer offer() {
        String source = shelf.hub().source(model.each(Repository::id));
        return new Offer(name, source, model.each(Repository::revision), model.licence(), model.bytes());
    }

    /** What a download would fetch, once every file that is here has been checked. Fails if it could not be done. */
    public long bytesToFetch() {
        Fetch fetch = fetch();
        return fetch.gaps().isEmpty() ? 0 : Math.max(1, fetch.missingBytes());
    }

    public boolean consented() {
        return shelf.consents().find(offer()).isPresent();
    }

    /** Whether the memory that is free now would hold it in float32. Its files must be here. */
    public boolean fitsInFloat32() {
        return shelf.loader().memory().get().bytes()
                >= model.architecture().open(complete()).memoryNeededBytes(Precision.FLOAT32);
    }

    /** Records consent to the {@link #offer}, and fetches the files of which there is no good copy. */
    public void download(Progress progress) throws InterruptedException {
        Fetch fetch = fetch();
        if (fetch.gaps().isEmpty()) {
            return;
        }
        NativeRuntime.start();
        shelf.consents().give(offer());
        try {
            if (model.architecture() == Architecture.LANGUAGE) {
                fetch.withoutWeights().run(shelf.hashes(), Progress.NONE);
                preflight();
            }
            fetch.run(shelf.hashes(), progress);
        } catch (FaultException e) {
            throw new FaultException(
                    name + ": " + e.getMessage() + "\n`oneply models download " + name + "` goes on from here."
                            + " HF_ENDPOINT names a mirror."
                            + (builtIn ? "" : " A gated or private repository needs HF_TOKEN."),
                    copyOnDisk(),
                    e);
        }
        complete();
    }

    Map<String, Path> files() {
        return complete().found();
    }

    private void preflight() {
        try {
            Preflight.language(glance(), shelf.loader());
        } catch (NotReadyException e) {
            throw Loader.notReady(name, String.valueOf(e.getMessage()));
        }
    }

    private Fetch fetch() {
        Survey survey = new Survey(model.repositories(), places, this::hash);
        if (beyondDownload(survey).isPresent()) {
            throw Loader.notReady(name, obstacle(survey).orElseThrow());
        } else if (!survey.gaps().isEmpty() && shelf.hub().offline()) {
            throw Loader.notReady(
                    name,
                    "it lacks " + survey.gaps().get(0).name() + ", and HF_HUB_OFFLINE forbids a download. Unset that.",
                    copyOnDisk());
        }
        return Fetch.of(survey, places);
    }

    private LoadedModels.Lease lease(Survey survey, String identity, Precision precision) {
        ModelDeclaration declaration = Int8Entry.declaration(declaration(recorded(Optional.of(identity))), precision);
        return shelf.loader()
                .lease(declaration, identity, () -> model.architecture().open(survey));
    }

    /** Goes by sizes, and by the hashes that are on record. */
    private Survey glance() {
        return new Survey(model.repositories(), places, shelf.hashes()::known);
    }

    private Survey complete() {
        Survey survey = new Survey(model.repositories(), places, this::hash);
        Optional<String> obstacle = obstacle(survey);
        if (obstacle.isPresent()) {
            throw Loader.notReady(name, obstacle.get(), copyOnDisk());
        }
        return survey;
    }

    private Optional<String> hash(Path file) {
        return Optional.of(shelf.hashes().of(file));
    }

    /** A short name for these very bytes, wherever they lie. */
    private static Optional<String> identity(Survey survey, Function<Path, Optional<String>> hashOf) {
        List<String> hashes = survey.found().values().stream()
                .flatMap(file -> hashOf.apply(file).stream())
                .toList();
        return survey.gaps().isEmpty() && hashes.size() == survey.found().size()
                ? Optional.of(UUID.nameUUIDFromBytes(String.join(" ", hashes).getBytes(UTF_8))
                        .toString())
                : Optional.empty();
    }

    private Verification recorded(Survey survey) {
        return recorded(identity(survey, shelf.hashes()::known));
    }

    private Verification recorded(Optional<String> identity) {
        return builtIn ? shelf.verdicts().recorded(name, identity) : NO_VECTORS;
    }

    private ModelDeclaration declaration(Verification verification) {
        return model.declaration(verification.verdict() == Verdict.VERIFIED ? null : verification.summary());
    }

    /** A gap in the user's own folder, which is never written. */
    private Optional<Gap> beyondDownload(Survey survey) {
        return survey.gaps().stream().filter(gap -> places.isChosen(gap.from())).findFirst();
    }

    private Optional<String> obstacle(Survey survey) {
        String download = "`oneply models download " + name + "`";
        Optional<Gap> chosen = beyondDownload(survey);
        if (chosen.isPresent()) {
            String damage = chosen.get().damage();
            return Optional.of(
                    damage == null
                            ? places.chosen() + " has no " + chosen.get().name() + ". Name a folder with the files of "
                                    + chosen.get().from().id() + "."
                            : damage + " Copy it again from "
                                    + chosen.get().from().id() + " at revision "
                                    + chosen.get().from().revision()
                                    + ". A fine-tuned checkpoint needs a name of its own: `oneply models add NAME --path DIR`.");
        } else if (survey.gaps().isEmpty()) {
            return Optional.empty();
        }
        String size = Offer.size(
                survey.gaps().stream().mapToLong(gap -> gap.file().bytes()).sum());
        return damage(survey)
                .map(damage -> damage + " " + download + " fetches a good copy.")
                .or(() -> Optional.of((survey.found().isEmpty() ? "it is not" : "not all of it is")
                        + " on this machine. " + download + " fetches " + size + "."));
    }

    /** Where a download would do, a screen shows its offer and not these words. */
    private Optional<String> advised(Survey survey) {
        return obstacle(survey)
                .map(cause -> damage(survey).isPresent()
                        ? cause
                        : (cause + " " + copyOnDisk().onCommandLine()).strip());
    }

    private Remedy copyOnDisk() {
        return places.chosen() == null
                ? new Remedy("Or name a copy on disk with --model-path " + name + "=DIR.", "")
                : Remedy.NONE;
    }

    private static Optional<String> damage(Survey survey) {
        return survey.gaps().stream()
                .flatMap(gap -> Optional.ofNullable(gap.damage()).stream())
                .findFirst();
    }

    private State state(Survey survey, @Nullable Offer offer, long missing) {
        if (survey.gaps().isEmpty()) {
            return shelf.loader().loaded().holds(name) ? State.LOADED : State.PRESENT;
        } else if (damage(survey).isPresent()) {
            return State.DAMAGED;
        } else if (offer == null) {
            return State.ABSENT;
        } else if (missing < offer.bytes() && Files.exists(places.own())) {
            return State.PARTLY_DOWNLOADED;
        }
        return consented() ? State.CONSENTED : State.ABSENT;
    }
}
