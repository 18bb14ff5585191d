package oneply.app.kinds.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import oneply.lab.decision.Question;
import oneply.lab.fault.NotFoundException;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.Moved;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Asking;
import oneply.lab.prompt.Questions;
import oneply.lab.rating.RatedGame;
import oneply.lab.review.GameReview;
import oneply.rules.Ending;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/**
 * One game as far as it has come.
 *
 * @param rated null for a single game
 * @param mateQuestions what a model was asked beside its move; empty if nothing
 * @param review null until it is graded, and while it is live
 * @param lastEvent every event up to this one is taken in, and perhaps some later ones
 */
public record GameDetail(
        @JsonUnwrapped GameBegan began,
        List<Moved> moves,
        String result,
        @Nullable Ending ending,
        @Nullable Exclusion exclusion,
        @Nullable String forfeit,
        @Nullable RatedGame rated,
        List<Question> mateQuestions,
        @Nullable GameReview review,
        long lastEvent) {
    public static GameDetail of(StoredRun run, long unit, Asking asking, Supplier<Optional<RatedGame>> rated) {
        long lastEvent = run.lastNumber();
        Scoresheet sheet = scoresheet(run, unit);
        return new GameDetail(
                sheet.began(),
                sheet.moves(),
                sheet.result(),
                sheet.ended().map(GameEnded::ending).orElse(null),
                sheet.exclusion(),
                sheet.ended().map(GameEnded::forfeit).orElse(null),
                rated.get().orElse(null),
                asking.mateQuestions() ? List.of(Questions.MATE1, Questions.DEPTH) : List.of(),
                new GradedGames(run).review(sheet).orElse(null),
                lastEvent);
    }

    public static Scoresheet scoresheet(StoredRun run, long unit) {
        return Scoresheet.of(run.unit(unit))
                .orElseThrow(() -> new NotFoundException("run " + run.id() + " has no game " + unit));
    }
}
