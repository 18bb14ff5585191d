package oneply.app.models;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.models.catalogue.Catalogue;
import oneply.models.catalogue.FittedKind;
import oneply.models.catalogue.HostedKind;
import oneply.models.catalogue.ModelEntry;

/** The models of one data folder. */
public final class Models implements AutoCloseable {
    /** Models and other players share one namespace. */
    private static final Set<String> PLAYER_NAMES = Set.of("stockfish", "stockfish-lite", "human", "auto");

    private final Path file;
    private final Catalogue catalogue;

    public Models(Path home, Map<String, String> environment, Clock clock) {
        file = home.resolve("models.json");
        catalogue = new Catalogue(
                file,
                Baseline.all().stream().map(ModelEntry::of).toList(),
                List.of(new HostedKind(environment, clock), new FittedKind()));
    }

    /** A model that is ready to answer. The caller closes it. */
    public DecisionModel open(String name) {
        return catalogue.entry(name).open();
    }

    /** A model for a dry run, which needs no key: it can declare itself and forecast, and is never asked. */
    public DecisionModel preview(String name) {
        return catalogue.entry(name).preview();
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

    /** The file of declarations, which people may also edit. */
    public Path file() {
        return file;
    }

    /** Declares a model by the fields of the models file, or adjusts a built-in one. */
    public ModelCard add(String name, Map<String, ?> fields, boolean replace) {
        if (PLAYER_NAMES.contains(name)) {
            throw new BadInputException("Cannot add '" + name + "': that name means another player. Choose another.");
        }
        catalogue.add(name, fields, replace);
        return card(name);
    }

    /** Whether saving a fit under this name would overwrite a model that is not a fit. */
    public boolean takenByNoFit(String name) {
        return catalogue.names().contains(name) && !catalogue.declares(name, FittedKind.ID);
    }

    /** Forgets a declaration, and says whether a built-in model of that name remains. Runs keep their own copy. */
    public boolean remove(String name) {
        catalogue.remove(name);
        return catalogue.builtIn(name);
    }

    /** Asks one question, once. A paid model bills it. */
    public ModelCheck check(String name) throws InterruptedException {
        try (DecisionModel model = open(name)) {
            return ModelCheck.of(model);
        }
    }

    @Override
    public void close() {}

    private ModelCard card(String name) {
        try {
            ModelEntry entry = catalogue.entry(name);
            Optional<String> obstacle = entry.obstacle();
            return new ModelCard(
                    name, obstacle.isEmpty(), obstacle.orElse(null), catalogue.builtIn(name), entry.declaration());
        } catch (BadInputException | NotFoundException faultyEntry) {
            return new ModelCard(name, false, faultyEntry.getMessage(), catalogue.builtIn(name), null);
        }
    }
}
