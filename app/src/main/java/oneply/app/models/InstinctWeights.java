package oneply.app.models;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import oneply.app.engines.Engines;
import oneply.app.sets.Sets;
import oneply.lab.engine.Engine;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.instinct.InstinctFit;
import oneply.lab.run.Progress;
import oneply.lab.sets.OrdinaryPositions;
import oneply.lab.sets.PositionSet;
import oneply.store.files.FileFaults;
import org.jspecify.annotations.Nullable;

/** Fits instinct again, away from the shipped sets, into a file. */
public final class InstinctWeights {
    private InstinctWeights() {}

    /** Its two networks. */
    public enum Part {
        MATES,
        PLAY
    }

    /**
     * Returns how many positions the weights were fitted on.
     *
     * @param games null for as many as the shipped weights had
     */
    public static int write(
            Path file, Part part, long seed, @Nullable Integer games, Sets sets, Engines engines, Progress progress)
            throws InterruptedException {
        // The fit takes minutes, so a file that cannot be made is refused first.
        if (Files.exists(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw BadInputException.inSetting("out", "must name a new file in a folder that exists, not " + file + ".");
        }
        List<PositionSet> unseen = Stream.concat(sets.shippedNames().stream(), Stream.of(sets.ordinaryName()))
                .map(sets::open)
                .toList();
        InstinctFit fit = part == Part.MATES
                ? InstinctFit.ofMates(seed, requireNonNullElse(games, InstinctFit.MATE_GAMES), unseen, progress)
                : fitPlay(seed, requireNonNullElse(games, InstinctFit.PLAY_GAMES), unseen, engines, progress);
        try {
            Files.write(file, fit.weights(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new FaultException("cannot write " + file + ": " + FileFaults.reason(e) + ".", e);
        }
        return fit.positions();
    }

    private static InstinctFit fitPlay(
            long seed, int games, List<PositionSet> unseen, Engines engines, Progress progress)
            throws InterruptedException {
        try (Engine player = engines.open(ScorerSetup.DEFAULT_ENGINE, null, OrdinaryPositions.PLAYER_NODES);
                Scorer scorer = engines.scores(ScorerSetup.DEFAULT_ENGINE, InstinctFit.PLAY_DEPTH)) {
            return InstinctFit.ofPlay(seed, games, player, scorer, unseen, progress);
        }
    }
}
