package oneply.lab.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.CallFailure;
import oneply.lab.engine.EngineFault;
import oneply.lab.fault.NotReadyException;
import oneply.lab.play.Exclusion;
import oneply.lab.play.Moved;
import oneply.lab.play.OnExclusion;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.Progress;
import oneply.lab.run.RetryPolicy;
import oneply.lab.run.RunContext;
import oneply.lab.run.StopReason;
import oneply.lab.run.StopSignal;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Under declared bounds an exclusion is for good, so only a fault of the game itself may cause one. */
class FaultsInARatingTest {
    private static final RetryPolicy RETRIES = new RetryPolicy(2, Duration.ZERO, Duration.ZERO, Duration.ofSeconds(1));

    private final RatingSettings settings = StagedGames.settings(100, 4, OnExclusion.BOUND);
    private final MemoryLog log = new MemoryLog();

    static Stream<CallFailure> outages() {
        CallFailure noCredit = new CallFailure(CallFailure.Kind.PERMANENT, "no credit", false, null);
        noCredit.initCause(new NotReadyException("no credit"));
        return Stream.of(
                noCredit,
                new CallFailure(CallFailure.Kind.TRANSIENT, "cannot connect", false, null),
                new CallFailure(CallFailure.Kind.RATE_LIMITED, "busy", true, Duration.ofHours(1)));
    }

    @ParameterizedTest
    @MethodSource("outages")
    void anOutageFailsTheRunAndAResumeLosesNoGame(CallFailure outage) {
        Player cutOff = new ModelPlayer(new ScriptedModel((call, request) -> {
            throw outage;
        }));
        assertThat(run(cutOff, new StopSignal()).reason()).isEqualTo(StopReason.CALL_FAILED);

        assertThat(run(new ModelPlayer(new ScriptedModel()), new StopSignal()).reason())
                .isEqualTo(StopReason.MAX_GAMES);
        assertThat(summary()).extracting("games", "exclusions").containsExactly(4, 0);
    }

    @Test
    void aRequestThatIsRejectedCostsOnlyItsGame() {
        Player player = new ModelPlayer(new ScriptedModel((call, request) -> {
            if (call == 1) {
                throw new CallFailure(CallFailure.Kind.PERMANENT, "rejected", false, null);
            }
            return ScriptedModel.onePly(request);
        }));
        assertThat(run(player, new StopSignal()).reason()).isEqualTo(StopReason.MAX_GAMES);
        assertThat(summary()).extracting("games", "exclusions").containsExactly(4, 1);
    }

    @Test
    void anEngineThatDiesOfTheSignalThatStopsTheRunHasNotCrashed() {
        StopSignal stop = new StopSignal();
        Player killed = new Player() {
            @Override
            public PlayerSetup setup() {
                return settings.player();
            }

            @Override
            public Seat sit() {
                return turn -> {
                    stop.raise(Outcome.BY_HAND);
                    throw new EngineFault("crashed (exit status 143)");
                };
            }
        };
        assertThat(run(killed, stop)).isEqualTo(Outcome.BY_HAND);
        assertThat(summary().excludedGames()).extracting("exclusion.kind").containsExactly(Exclusion.Kind.STOPPED);
    }

    @Test
    void optionsThatAWindowLeftOutAreCounted() {
        ScriptedModel model = new ScriptedModel();
        model.window = request -> request.questions().get(0).outcomes().size() <= 10;
        run(new ModelPlayer(model), new StopSignal());

        long overTen = log.events().stream()
                .filter(event ->
                        event instanceof Moved moved && moved.player().equals("scripted") && moved.legal() > 10)
                .count();
        assertThat((long) summary().narrowedMoves()).isPositive().isEqualTo(overTen);
    }

    private Outcome run(Player rated, StopSignal stop) {
        return new RunContext(log, Limits.NONE, stop, Progress.NONE, RETRIES)
                .execute(new RatingRun(settings, rated, spec -> new ModelPlayer(Baseline.of(Rule.RANDOM))));
    }

    private RatingSummary summary() {
        return new Standings(settings, log).summary();
    }
}
