package oneply.lab.play;

import static oneply.lab.audit.Discrepancy.require;

import java.util.List;
import oneply.lab.audit.AbsentModel;
import oneply.lab.audit.CallCheck;
import oneply.lab.audit.Discrepancy;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.Answer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.EngineFault;
import oneply.lab.player.Asking;
import oneply.lab.player.Judgment;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Pick;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.Turn;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.run.Seeds;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/** Replays a recorded game against the rules, and each model's move against the answer behind it. */
public record GameAudit(Asking asking, OnRefusal onRefusal, long seed, CallCheck calls) {
    /** Takes the events of one game, and throws a {@link Discrepancy} at the first that does not follow. */
    public void check(GameBegan began, List<Event> events) throws InterruptedException {
        Scoresheet sheet = new Scoresheet(began);
        boolean refused = false;
        for (Event event : events) {
            require(sheet.ended().isEmpty(), "it goes on after its end");
            if (event instanceof Moved moved) {
                checkMove(sheet, moved);
                refused = false;
            } else if (event instanceof Answered call) {
                refused |= call.reply().answers().get(0) instanceof Answer.Refusal;
            } else if (event instanceof GameEnded ended) {
                checkEnding(sheet, ended, refused);
            }
            sheet.add(event);
        }
    }

    private void checkMove(Scoresheet sheet, Moved moved) throws InterruptedException {
        int played = sheet.game().plies();
        String where = "ply " + (played + 1) + " (" + moved.uci() + ") ";
        require(sheet.game().ending().isEmpty(), where + "comes after the rules ended the game");
        Position before = sheet.game().position();
        PlayerSetup player = sheet.player(before.turn());
        Move move = before.parseUci(moved.uci());
        List<String> book = sheet.began().opening().moves();
        ModelDeclaration model = player.model();
        Judgment judgment = null;
        Pick.Source source = moved.source();
        if (played < book.size()) {
            require(book.get(played).equals(moved.uci()), where + "leaves the opening");
            source = Pick.Source.BOOK;
        } else if (model != null && before.legalMoveCount() == 1) {
            source = Pick.Source.FORCED;
        } else if (model != null) {
            if (!(pick(sheet, model, moved.judgment()) instanceof Pick.Played pick)
                    || !pick.move().equals(move)) {
                throw new Discrepancy(where + "is not the move that " + player.name() + " answered");
            }
            source = pick.source();
            judgment = pick.judgment();
        }
        Moved expected = new Moved(
                moved.unit(),
                played + 1,
                before.turn(),
                player.name(),
                move.uci(),
                San.marked(before, move).text(),
                Fen.write(before.play(move)),
                source,
                before.legalMoveCount() == 1,
                before.legalMoveCount(),
                moved.latencyMs(),
                judgment,
                moved.search());
        require(expected.equals(moved), where + "differs from what the rules and the raw answer give");
    }

    private Pick pick(Scoresheet sheet, ModelDeclaration model, @Nullable Judgment said) throws InterruptedException {
        int played = sheet.game().plies();
        long unit = sheet.began().unit();
        Turn.Calls recorded = (name, absent, request) -> {
            String step = (played + 1) + "/" + name;
            Answered call = sheet.answer(step);
            if (call != null) {
                calls.check(model, request, call);
                return call;
            }
            // A baseline that meets a model leaves no calls in the journal.
            Baseline rule = Baseline.named(model.name())
                    .orElseThrow(() -> new Discrepancy("ply " + (played + 1) + " has no answer behind it"));
            return new Answered(unit, step, model.name(), false, rule.decide(request), 0, null, 0.0);
        };
        long lots = Seeds.derive(Seeds.derive(seed, unit), played);
        try (var seat = new ModelPlayer(new AbsentModel(model, said == null ? 0 : said.offered())).sit()) {
            return seat.pick(new Turn(sheet.game(), sheet.history(), asking, seed, lots, recorded));
        } catch (EngineFault e) {
            throw new IllegalStateException("a model has no engine", e);
        }
    }

    private void checkEnding(Scoresheet sheet, GameEnded ended, boolean refused) {
        Color turn = sheet.game().position().turn();
        Exclusion exclusion = ended.exclusion();
        GameEnded expected;
        if (sheet.game().ending().isPresent()) {
            expected = sheet.ending(sheet.game().result(), null, null);
        } else if (exclusion != null) {
            require(
                    exclusion.kind() != Exclusion.Kind.REFUSAL || (refused && onRefusal != OnRefusal.FORFEIT),
                    "it is excluded for a refusal that the answers and settings do not bear out");
            require(
                    exclusion.kind() != Exclusion.Kind.PLY_CAP || sheet.game().plies() >= Arbiter.MOST_PLIES,
                    "it is excluded at the ply cap, which it did not reach");
            expected = sheet.ending(GameEnded.NO_RESULT, exclusion, null);
        } else {
            require(
                    ended.forfeit() != null
                            && (Person.is(sheet.player(turn)) || (refused && onRefusal == OnRefusal.FORFEIT)),
                    "it has the result " + ended.result() + ", but neither the rules nor a forfeit ended it");
            expected = sheet.ending(turn == Color.WHITE ? "0-1" : "1-0", null, ended.forfeit());
        }
        require(
                expected.result().equals(ended.result()),
                "its result is " + ended.result() + ", but its moves give " + expected.result());
        require(expected.equals(ended), "its ending differs from what its moves give");
    }
}
