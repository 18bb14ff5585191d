package oneply.engines;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import oneply.engines.uci.Deadlines;
import oneply.engines.uci.UciEngine;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineFault;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.rules.Game;
import oneply.rules.Position;

/** Tries out a user's engine, so that a wrong path or option shows when it is added and not in the middle of a run. */
final class Registrar {
    private static final long TRIAL_NODES = 100;
    /** Set behind our back, these would make the recorded strength or the rules untrue. */
    private static final Set<String> RESERVED = Set.of("uci_elo", "uci_limitstrength", "uci_chess960");

    private Registrar() {}

    static AddedEngine examine(String name, String path, List<String> arguments, Map<String, String> options)
            throws InterruptedException {
        for (String option : options.keySet()) {
            if (RESERVED.contains(option.toLowerCase(Locale.ROOT))) {
                throw new BadInputException(option + " cannot be set here: games are standard chess, and a strength"
                        + " goes with the player, as in " + name + ":elo=1500.");
            }
        }
        String program = executable(path).toString();
        AddedEngine untried = new AddedEngine(program, arguments, options, name);
        try (Engine engine = new UciEngine(untried.program(name), null, TRIAL_NODES, Deadlines.DEFAULT);
                Engine.Seat seat = engine.newGame()) {
            seat.search(Game.from(Position.start()));
            return new AddedEngine(program, arguments, options, engine.setup().title());
        } catch (EngineFault | FaultException | NotReadyException e) {
            throw new BadInputException(path + " did not work as a UCI engine: " + e.getMessage(), e);
        }
    }

    private static Path executable(String path) {
        try {
            Path file = Path.of(path).toAbsolutePath();
            if (!Files.isRegularFile(file)) {
                throw new BadInputException(file + (Files.exists(file) ? " is not a file." : " does not exist.")
                        + " Give the path of the engine's program.");
            } else if (!Files.isExecutable(file)) {
                throw new BadInputException(file + " is not executable. Make it so with chmod +x.");
            }
            return file;
        } catch (InvalidPathException e) {
            throw new BadInputException("that is not a path: " + e.getReason(), e);
        }
    }
}
