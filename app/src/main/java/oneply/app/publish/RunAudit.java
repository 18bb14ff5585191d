package oneply.app.publish;

import static oneply.lab.audit.Discrepancy.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import oneply.app.Laboratory;
import oneply.app.runs.RunView;
import oneply.lab.audit.Discrepancy;
import oneply.lab.baseline.Baseline;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.play.GameAudit;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSettings;
import oneply.lab.play.Moved;
import oneply.lab.play.Opening;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Player;
import oneply.lab.probe.ProbeSettings;
import oneply.lab.rating.RatingRun;
import oneply.lab.rating.RatingSettings;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.Ledger;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Spend;
import oneply.lab.run.Status;
import org.jspecify.annotations.Nullable;

/** Checks the raw events of one run against search, the rules and one another. */
record RunAudit(Laboratory lab, RunView<?, ?> run, Tally tally) {
    @FunctionalInterface
    private interface UnitCheck {
        void check(List<Event> events) throws InterruptedException;
    }

    /** What does not hold, in words. */
    List<String> differences() {
        List<String> found = new ArrayList<>();
        Object settings = run.settings();
        if (settings instanceof BenchSettings bench) {
            found.addAll(positions(bench, null));
        } else if (settings instanceof ProbeSettings probe) {
            found.addAll(positions(probe.benchmark(), probe));
        } else if (settings instanceof GameSettings game) {
            found.addAll(game(game));
        } else {
            found.addAll(rating((RatingSettings) settings));
        }
        RunRecord record = run.record();
        if (!Ledger.spendOf(run.events())
                .equals(new Spend(record.calls(), record.costUsd(), record.unconfirmedUsd()))) {
            found.add("its calls and cost are not the sum of its calls");
        }
        return found;
    }

    private List<String> positions(BenchSettings settings, @Nullable ProbeSettings probe) {
        PositionAudit audit = new PositionAudit(settings, probe, lab.sets(), tally);
        AtomicInteger complete = new AtomicInteger();
        List<String> found = new ArrayList<>(eachUnit("position", events -> {
            if (audit.check(events)) {
                complete.incrementAndGet();
            }
        }));
        if (found.isEmpty() && run.record().status() == Status.FINISHED && complete.get() != settings.positions()) {
            found.add("it is finished, but only " + complete + " of its " + settings.positions()
                    + " positions are answered");
        }
        return found;
    }

    private List<String> game(GameSettings settings) {
        GameAudit audit = new GameAudit(settings.asking(), settings.onRefusal(), settings.seed(), answers());
        return eachUnit("game", events -> {
            GameBegan began = began(events);
            require(
                    began.unit() == 0
                            && began.white().playsAs(settings.white())
                            && began.black().playsAs(settings.black())
                            && began.opening().equals(new Opening("", settings.fen(), List.of())),
                    "its players or its first position are not those of the settings");
            audit.check(began, events);
            tally.games.increment();
        });
    }

    private List<String> rating(RatingSettings settings) {
        GameAudit audit = new GameAudit(settings.asking(), settings.onRefusal(), settings.seed(), answers());
        // It is asked only for its openings, which do not depend on who plays.
        Player anybody = new ModelPlayer(Baseline.all().get(0));
        RatingRun schedule = new RatingRun(settings, anybody, spec -> anybody);
        return eachUnit("game", events -> {
            GameBegan began = began(events);
            require(
                    (began.unit() % 2 == 0 ? began.white() : began.black()).playsAs(settings.player()),
                    "the rated player does not have the colour that is due");
            require(began.opening().equals(schedule.opening(began.unit() / 2)), "its opening is not the seed's");
            audit.check(began, events);
            tally.games.increment();
        });
    }

    private AnswerCheck answers() {
        return new AnswerCheck(Baseline.DEFAULT_HORIZON, tally);
    }

    private static GameBegan began(List<Event> events) {
        if (events.get(0) instanceof GameBegan began
                && events.stream().filter(GameBegan.class::isInstance).count() == 1) {
            return began;
        }
        throw new Discrepancy("it does not begin exactly once, before its moves");
    }

    private List<String> eachUnit(String noun, UnitCheck check) {
        SortedSet<Long> units = new TreeSet<>();
        run.events()
                .replay(
                        Set.of(Posed.class, Answered.class, GameBegan.class, Moved.class, GameEnded.class),
                        event -> units.add(event.unit()));
        return List.copyOf(units).parallelStream()
                .map(unit -> failure(check, unit).map(reason -> noun + " " + unit + ": " + reason))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> failure(UnitCheck check, long unit) {
        try {
            check.check(run.events().unit(unit));
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of("its check was interrupted");
        } catch (RuntimeException e) {
            return Optional.of(Verifier.reason(e));
        }
    }
}
