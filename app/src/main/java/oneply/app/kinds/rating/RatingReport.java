package oneply.app.kinds.rating;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import oneply.app.kinds.game.GameText;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.app.report.Table;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.EngineSetup;
import oneply.lab.player.PlayerSetup;
import oneply.lab.rating.RatedGame;
import oneply.lab.rating.Rating;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.run.RunRecord;
import oneply.store.Json;

/** A rating run : the headline, the facts behind it, and what it does not say. */
record RatingReport(RunRecord record, RatingSettings settings, RatingSummary summary) {
    Document overview() {
        return new Document()
                .facts(facts())
                .notes(notes())
                .headline(RatingHeadline.of(settings.player().name(), summary));
    }

    Document full(List<RatedGame> games) {
        Table played = new Table("pair", "use", "side", "opponent", "opening", "result", "why");
        games.forEach(game -> played.row(
                Long.toString(game.pair()),
                Json.label(game.use()),
                Json.label(game.side()),
                game.opponent(),
                game.opening(),
                game.result(),
                GameText.why(game.ending(), game.exclusion(), game.forfeit())));
        return new Document()
                .heading(1, "Rating of " + settings.player().name())
                .headline(RatingHeadline.of(settings.player().name(), summary))
                .notes(notes())
                .facts(facts())
                .section("Games", "", played);
    }

    /** What a reader must know before quoting the headline. */
    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        ModelDeclaration model = settings.player().model();
        if (model != null && model.kind() == ModelDeclaration.Kind.BASELINE) {
            notes.add(model.name() + " is a baseline, not a model: " + model.description() + ".");
        }
        notes.addAll(caveats(settings, summary));
        notes.add(
                "The result describes this matchup and these openings. Against another opponent the nominal rating may differ by hundreds.");
        if (settings.exhaustive()) {
            notes.add("Both players are deterministic, so each opening is played once and nothing is sampled.");
        } else if (summary.identicalGames() > 0) {
            notes.add(summary.identicalGames()
                    + " games repeat an earlier one move for move. The interval holds, but they add nothing new.");
        }
        if (summary.pausedGames() > 0) {
            notes.add("Stopping paused " + summary.pausedGames()
                    + " of the games. They go on when the run is resumed, so none is left out.");
        }
        if (summary.exclusions() > summary.pausedGames()) {
            notes.add(
                    "An excluded game is neither a loss nor a draw, and a score without it may be biased. Publish this run even if you start another.");
        }
        return notes;
    }

    /** What may make this run's figure too high or not the model's own. It goes wherever the figure does. */
    static List<String> caveats(RatingSettings settings, RatingSummary summary) {
        List<String> notes = new ArrayList<>(PlayerSetup.caveats(settings.player(), settings.firstOpponent()));
        notes.addAll(summary.cautions());
        if (summary.shallowMoves() > 0) {
            notes.add(
                    summary.shallowMoves()
                            + " engine moves were searched too briefly for their strength, so the label may be too high. Allow more nodes.");
        }
        if (summary.narrowedMoves() > 0) {
            notes.add(
                    "At " + summary.narrowedMoves()
                            + " moves a model's window had no room for every option, so captures and checks were offered first. That is help from the harness.");
        }
        return notes;
    }

    private Map<String, String> facts() {
        Rating rating = summary.rating();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Rated", describe(settings.player()));
        RatingSummary.Reference reference = summary.reference();
        if (reference != null) {
            facts.put("Opponent", reference.player() == null ? reference.name() : describe(reference.player()));
            facts.put("Its label", label(reference));
        }
        if (!summary.pilot().isEmpty()) {
            facts.put(
                    "Pilot",
                    summary.pilot().stream()
                            .map(pair -> Numbers.fixed(2 * pair.score(), 1) + " against "
                                    + Numbers.fixed(pair.opponent().label(), 0))
                            .collect(Collectors.joining(", ", "points of 2, not counted: ", "")));
        }
        facts.put(
                "Games",
                summary.wins() + " won, " + summary.draws() + " drawn, " + summary.losses() + " lost"
                        + (summary.forfeits() == 0 ? "" : " (" + summary.forfeits() + " by forfeit)") + "; "
                        + (summary.exclusions() - summary.pausedGames()) + " excluded, "
                        + (summary.pausedGames() == 0 ? "" : summary.pausedGames() + " paused, ")
                        + summary.unusedGames().size() + " unused");
        facts.put(
                "Pairs",
                rating.pairs() + " scored 0, 0.5, 1, 1.5 and 2 points"
                        + (rating.pairsAsWins() == null
                                ? ""
                                : " with excluded games as losses; " + rating.pairsAsWins() + " with them as wins"));
        facts.put(
                "Score",
                rating.exact()
                        ? Numbers.percent(rating.score()) + ", exact for these openings"
                        : Numbers.share(rating.score(), rating.scoreLow(), rating.scoreHigh())
                                + (settings.exhaustive()
                                        ? ", with the least and the most that the whole book can give"
                                        : ", by the " + rating.method() + " method"));
        if (summary.exclusions() > summary.pausedGames()) {
            facts.put(
                    "Excluded",
                    summary.excludedGames().stream()
                            .filter(game -> !game.paused())
                            .map(game -> "pair " + game.pair() + " as " + Json.label(game.side()) + ", "
                                    + GameText.why(null, game.exclusion(), null))
                            .collect(Collectors.joining("; ")));
        }
        facts.put(
                "Design",
                (settings.exhaustive()
                                ? "each opening once"
                                : "target ±" + Numbers.fixed(settings.target(), 0) + " Elo")
                        + ", at most " + settings.maxGames() + " games, "
                        + settings.book().openings().size() + " openings ("
                        + settings.book().name() + "), format "
                        + Json.label(settings.asking().format())
                        + ", on exclusion " + Json.label(settings.onExclusion()) + ", on refusal "
                        + Json.label(settings.onRefusal()) + ", seed " + settings.seed());
        facts.put("Run", record.id() + ", " + RunLines.status(record));
        facts.put("Used", RunLines.spend(record));
        return facts;
    }

    private String describe(PlayerSetup player) {
        EngineSetup engine = player.engine();
        if (engine != null) {
            return player.name() + " (" + engine.idName() + (engine.network() == null ? "" : ", " + engine.network())
                    + ", at most " + Numbers.count(engine.nodes()) + " nodes a move"
                    + (engine.depth() == null ? "" : ", to depth " + engine.depth()) + ")";
        }
        String version = summary.versions().get(player.spec());
        return player.name() + (version == null ? "" : ", version " + version);
    }

    private static String label(RatingSummary.Reference reference) {
        if (reference.label() == null) {
            return "none, so there is only a difference";
        }
        return "nominally " + Numbers.fixed(reference.label(), 0)
                + (reference.labelError() == null
                        ? ", with an unknown error"
                        : " ±" + Numbers.fixed(reference.labelError(), 0) + ", an error")
                + " that the interval does not include";
    }
}
