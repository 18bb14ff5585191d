package oneply.app.kinds.rating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import oneply.app.report.Numbers;
import oneply.engines.stockfish.Release;
import oneply.lab.engine.EngineSetup;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.player.PlayerSetup;
import oneply.lab.rating.Book;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.rating.Rung;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/**
 * All that two ratings must share to be compared. When a run stops is not among it, since the interval holds whenever
 * that is.
 *
 * @param engine the opponent's build and search; null if it is not an engine, or if no rung is known
 * @param opponentVersion of an opponent that is a model
 * @param full whether the opponent is the full Stockfish build
 */
record Conditions(
        String opponent,
        @Nullable Double label,
        @Nullable Double labelError,
        @Nullable EngineSetup engine,
        @Nullable String opponentVersion,
        boolean full,
        Asking asking,
        OnExclusion onExclusion,
        OnRefusal onRefusal,
        Book book,
        boolean exhaustive) {

    static Conditions of(StartedRating run) {
        RatingSettings settings = run.settings();
        StartedRating.Opponent met = run.opponent();
        RatingSummary.Reference chosen = met.reference();
        EngineSetup build = settings.firstOpponent().engine();
        Rung rung;
        PlayerSetup opponent = null;
        if (settings.pilotStart() == null) {
            rung = settings.rungs().get(0);
            opponent = settings.firstOpponent();
        } else if (chosen == null) {
            rung = new Rung("the ladder of " + requireNonNull(build).title() + ", rung not known", "", null, null);
        } else {
            rung = new Rung(chosen.name(), chosen.spec(), chosen.label(), chosen.labelError());
            opponent = chosen.player();
        }
        return new Conditions(
                rung.name(),
                rung.label(),
                rung.labelError(),
                opponent == null ? null : opponent.engine(),
                met.version(),
                build != null && build.engine().equals(Release.PINNED.full().name()),
                settings.asking(),
                settings.onExclusion(),
                settings.onRefusal(),
                settings.book(),
                settings.exhaustive());
    }

    Conditions withOpponentVersion(@Nullable String version) {
        return new Conditions(
                opponent, label, labelError, engine, version, full, asking, onExclusion, onRefusal, book, exhaustive);
    }

    /** All but the opponent's name, in words. */
    String text() {
        List<String> parts = new ArrayList<>();
        if (engine != null) {
            parts.add(Numbers.count(engine.nodes()) + " nodes a move"
                    + (engine.network() == null ? "" : ", network " + engine.network()));
        }
        if (opponentVersion != null) {
            parts.add("opponent's version " + opponentVersion);
        }
        parts.add(book.name() + " book of " + book.openings().size() + (exhaustive ? ", each opening once" : ""));
        parts.add(Json.label(asking.format()) + " format " + asking.formatVersion() + ", questions "
                + asking.questionsVersion());
        if (asking.mateQuestions()) {
            parts.add("with the mate questions, " + Json.label(asking.questions()));
        }
        parts.add("alpha " + asking.alpha());
        parts.add(onExclusion == OnExclusion.END ? "an exclusion ends the run" : "exclusions are bounded");
        parts.add(onRefusal == OnRefusal.EXCLUDE ? "a refusal is excluded" : "a refusal loses");
        return String.join("; ", parts);
    }
}
