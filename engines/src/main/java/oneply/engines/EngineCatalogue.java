package oneply.engines;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import oneply.download.RecordFile;
import oneply.engines.stockfish.BuildFolder;
import oneply.engines.stockfish.Release;
import oneply.engines.uci.Program;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;

/** Turns an engine's name into the program to start. */
public final class EngineCatalogue {
    /** The full build once it is installed, and until then Lite. */
    public static final String STOCKFISH = "stockfish";

    private final BuildFolder lite;
    private final BuildFolder full;
    private final RecordFile<AddedEngine> added;
    private final String node;

    public EngineCatalogue(Path home, Map<String, String> environment, Release release) {
        lite = BuildFolder.lite(release);
        full = new BuildFolder(
                release,
                release.full(),
                home.resolve("engines").resolve(release.full().name()));
        added = new RecordFile<>(home.resolve("engines.json"), AddedEngine.class);
        String chosenNode = environment.getOrDefault("ONEPLY_NODE", "");
        node = chosenNode.isBlank() ? "node" : chosenNode;
    }

    public BuildFolder lite() {
        return lite;
    }

    public BuildFolder full() {
        return full;
    }

    public SortedMap<String, AddedEngine> added() {
        return added.read();
    }

    /** Whether the name is an engine's, installed or not. */
    public boolean has(String name) {
        return builtInNames().contains(name) || added().containsKey(name);
    }

    /** The name of the very build that a name now stands for. A damaged install never falls back to Lite unseen. */
    public String specific(String name) {
        return name.equals(STOCKFISH) ? (full.isBegun() ? full : lite).build().name() : name;
    }

    public Program program(String name) {
        String specific = specific(name);
        if (specific.equals(lite.build().name())) {
            return verified(lite, "Delete app/target/quick in the checkout, and ./oneply will build it again.");
        } else if (specific.equals(full.build().name())) {
            return verified(full, "Use `oneply engines install " + specific + "`.");
        }
        AddedEngine engine = added().get(name);
        if (engine == null) {
            throw unknown(name);
        }
        return engine.program(name);
    }

    /** Tries the engine, and records it if it works. */
    public AddedEngine add(String name, String path, List<String> arguments, Map<String, String> options)
            throws InterruptedException {
        if (!name.matches("[a-z0-9][a-z0-9._-]{0,63}")) {
            throw new BadInputException("'" + name + "' cannot name an engine. Use up to 64 small letters, digits,"
                    + " dots, dashes and underscores, starting with a letter or a digit.");
        } else if (has(name)) {
            throw taken(name);
        }
        AddedEngine engine = Registrar.examine(name, path, arguments, options);
        added.update(all -> {
            if (all.putIfAbsent(name, engine) != null) {
                throw taken(name);
            }
        });
        return engine;
    }

    /** Forgets an added engine. */
    public void forget(String name) throws InterruptedException {
        if (builtInNames().contains(name)) {
            throw new BadInputException(
                    name + " is built in. Only " + full.build().name() + " and added engines can be removed.");
        } else if (!has(name)) {
            throw unknown(name);
        }
        added.update(all -> all.remove(name));
    }

    private static BadInputException taken(String name) {
        return new BadInputException("there is already an engine named '" + name + "'. Choose another name.");
    }

    private Program verified(BuildFolder folder, String remedy) {
        String title = folder.build().title();
        try {
            if (!folder.isIntact()) {
                throw new NotReadyException(title
                        + (folder.isBegun() ? " has a missing or changed file. " : " is not installed. ")
                        + remedy);
            }
            return folder.program(node);
        } catch (IOException e) {
            throw new FaultException("cannot read the files of " + title + ": " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FaultException("stopped while checking " + title, e);
        }
    }

    private List<String> builtInNames() {
        return List.of(STOCKFISH, lite.build().name(), full.build().name());
    }

    private NotFoundException unknown(String name) {
        List<String> names = new ArrayList<>(builtInNames());
        names.addAll(added().keySet());
        return new NotFoundException("no engine is named '" + name + "'. There are: " + String.join(", ", names) + ".");
    }
}
