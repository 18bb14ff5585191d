package oneply.lab.play;

import java.time.Duration;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.engine.EngineFault;
import oneply.lab.player.Asking;
import oneply.lab.player.Pick;
import oneply.lab.player.Player;
import oneply.lab.player.Turn;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.Halt;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.Seeds;
import oneply.lab.run.StopReason;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** Plays games to their end, committing each move before the next is asked for. */
public final class Arbiter {
    /** A safety cap that the rules almost always beat. */
    public static final int MOST_PLIES = 1000;

    private static final Duration SIGNAL_LAG = Duration.ofMillis(300);

    private final RunContext context;
    private final Terms terms;
    private final UnfinishedGames unfinished;
    private final Pace pace;

    /** The settings that all the games of a run share. */
    public record Terms(Asking asking, OnRefusal onRefusal, OnExclusion onExclusion, long seed) {}

    public Arbiter(RunContext context, Terms terms, UnfinishedGames unfinished, Pace pace) {
        this.context = context;
        this.terms = terms;
        this.unfinished = unfinished;
        this.pace = pace;
    }

    /**
     * Plays one game, or the rest of it.
     *
     * @throws Halt if the game broke off in a way that a resume can mend
     */
    public GameEnded play(long unit, Player white, Player black, Opening opening) throws InterruptedException {
        Scoresheet sheet = unfinished.take(unit);
        if (sheet == null) {
            GameBegan began = new GameBegan(unit, white.setup(), black.setup(), opening);
            context.log().commit(began);
            sheet = new Scoresheet(began);
        }
        try (Player.Seat whiteSeat = white.sit();
                Player.Seat blackSeat = black.sit()) {
            return commit(sheet, playOut(sheet, whiteSeat, blackSeat));
        } catch (EngineFault fault) {
            yieldToSignal(sheet);
            return fault(
                    sheet,
                    Exclusion.Kind.ENGINE_FAULT,
                    new Halt(new Outcome(StopReason.ENGINE_FAULT, fault.getMessage())));
        } catch (InterruptedException e) {
            suspend(sheet, Outcome.BY_HAND);
            throw e;
        } catch (Halt halt) {
            Outcome outcome = halt.outcome();
            // A halt that the signal already carries began in another game.
            boolean own = context.stop().outcome().filter(halt::carries).isEmpty();
            if (own && outcome.reason() == StopReason.CALL_FAILED) {
                return fault(sheet, Exclusion.Kind.CALL_FAILED, halt);
            }
            suspend(sheet, outcome);
            throw halt;
        }
    }

    private GameEnded playOut(Scoresheet sheet, Player.Seat white, Player.Seat black)
            throws EngineFault, InterruptedException {
        while (sheet.game().ending().isEmpty()) {
            if (sheet.game().plies() >= MOST_PLIES) {
                return excluded(
                        sheet, Exclusion.Kind.PLY_CAP, "the game reached the safety cap of " + MOST_PLIES + " plies");
            }
            context.stop().check();
            pace.awaitMove(context.stop());
            Color side = sheet.game().position().turn();
            Pick pick = pick(sheet, side == Color.WHITE ? white : black);
            if (pick instanceof Pick.Refused refused) {
                String cause = sheet.player(side).name() + " refused to move: " + refused.reason();
                return terms.onRefusal() == OnRefusal.FORFEIT
                        ? sheet.ending(side == Color.WHITE ? "0-1" : "1-0", null, cause)
                        : excluded(sheet, Exclusion.Kind.REFUSAL, cause);
            }
            commit(sheet, moved(sheet, (Pick.Played) pick));
        }
        return sheet.ending(sheet.game().result(), null, null);
    }

    private Pick pick(Scoresheet sheet, Player.Seat seat) throws EngineFault, InterruptedException {
        Position position = sheet.game().position();
        int played = sheet.game().plies();
        long unit = sheet.began().unit();
        if (played < sheet.began().opening().moves().size()) {
            return Pick.Played.plainly(
                    position.parseUci(sheet.began().opening().moves().get(played)), Pick.Source.BOOK);
        }
        if (position.legalMoveCount() == 1 && seat.skipsForcedMoves()) {
            return Pick.Played.plainly(position.legalMoves().get(0), Pick.Source.FORCED);
        }
        boolean metered = sheet.player(position.turn())
                .meteredAgainst(sheet.player(position.turn().opposite()));
        Turn.Calls calls = (name, model, request) -> {
            String step = (played + 1) + "/" + name;
            if (!metered && model instanceof Baseline rule) {
                return unmetered(unit, step, rule, request);
            }
            Answered committed = sheet.answer(step);
            return committed == null ? context.caller().ask(unit, step, model, request) : committed;
        };
        long lots = Seeds.derive(Seeds.derive(terms.seed(), unit), played);
        return seat.pick(new Turn(sheet.game(), sheet.history(), terms.asking(), terms.seed(), lots, calls));
    }

    /** The move's own record holds all of it, and the same seed gives it again. */
    private static Answered unmetered(long unit, String step, Baseline rule, Request request) {
        long start = System.nanoTime();
        Reply reply = rule.decide(request);
        return new Answered(
                unit, step, rule.declaration().name(), false, reply, (System.nanoTime() - start) / 1e6, null, 0.0);
    }

    private static Moved moved(Scoresheet sheet, Pick.Played pick) {
        Position before = sheet.game().position();
        return new Moved(
                sheet.began().unit(),
                sheet.game().plies() + 1,
                before.turn(),
                sheet.player(before.turn()).name(),
                pick.move().uci(),
                San.marked(before, pick.move()).text(),
                Fen.write(before.play(pick.move())),
                pick.source(),
                before.legalMoveCount() == 1,
                before.legalMoveCount(),
                pick.latencyMs(),
                pick.judgment(),
                pick.search());
    }

    /** A signal to the process group, as from a closed terminal, can end an engine just before it stops the run. */
    private void yieldToSignal(Scoresheet sheet) throws InterruptedException {
        try {
            context.stop().pause(SIGNAL_LAG);
        } catch (Halt halt) {
            if (halt.outcome().reason() == StopReason.BY_HAND) {
                suspend(sheet, halt.outcome());
                throw halt;
            }
        }
    }

    private GameEnded fault(Scoresheet sheet, Exclusion.Kind kind, Halt halt) {
        String cause = String.valueOf(halt.outcome().message());
        // An outage would exclude game after game for good, until the run was past saving.
        if (terms.onExclusion() == OnExclusion.BOUND && !halt.outage()) {
            return commit(sheet, excluded(sheet, kind, cause));
        }
        suspend(sheet, new Exclusion(kind, cause));
        throw halt;
    }

    private void suspend(Scoresheet sheet, Outcome outcome) {
        suspend(
                sheet,
                outcome.reason() == StopReason.BY_HAND
                        ? new Exclusion(Exclusion.Kind.STOPPED, "stopped by hand")
                        : null);
    }

    private void suspend(Scoresheet sheet, @Nullable Exclusion exclusion) {
        commit(sheet, new GameSuspended(sheet.began().unit(), sheet.game().plies(), exclusion));
    }

    private static GameEnded excluded(Scoresheet sheet, Exclusion.Kind kind, String cause) {
        return sheet.ending(GameEnded.NO_RESULT, new Exclusion(kind, cause), null);
    }

    private <E extends Event> E commit(Scoresheet sheet, E event) {
        context.log().commit(event);
        sheet.add(event);
        return event;
    }
}
