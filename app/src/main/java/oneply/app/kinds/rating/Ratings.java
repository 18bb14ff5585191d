package oneply.app.kinds.rating;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import oneply.app.engines.Engines;
import oneply.app.kinds.game.Lineup;
import oneply.app.kinds.game.MovesCsv;
import oneply.app.models.Models;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.play.GameEstimate;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.PlayerSpec;
import oneply.lab.rating.Book;
import oneply.lab.rating.Ladder;
import oneply.lab.rating.RatedGame;
import oneply.lab.rating.RatingRun;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.rating.Rung;
import oneply.lab.rating.Standings;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;

/** Plans rating runs and reads them back. */
public final class Ratings implements RunKind<RatingSettings, RatingSummary> {
    public static final String KIND = "rating";

    private static final String AUTO = "auto";
    private static final int MOST_USUAL_GAMES_AT_ONCE = 8;

    private final Models models;
    private final Engines engines;

    public Ratings(Models models, Engines engines) {
        this.models = models;
        this.engines = engines;
    }

    public RunPlan plan(RatingRequest request) {
        return new Lineup(models::open, engines).handOver(lineup -> plan(settings(request, lineup), lineup));
    }

    /** A dry run: no key is needed, and no model is called. */
    public Estimate estimate(RatingRequest request) {
        try (Lineup lineup = new Lineup(models::preview, engines)) {
            RatingSettings settings = settings(request, lineup);
            Player rated = lineup.player(settings.player().spec());
            Player opponent = lineup.player(settings.firstOpponent().spec());
            RatingRun run = new RatingRun(settings, rated, lineup::player);
            return GameEstimate.of(
                    rated, opponent, run.opening(0), settings.asking(), settings.seed(), settings.likelyGames());
        }
    }

    @Override
    public RunPlan continuation(RatingSettings settings) {
        return new Lineup(models::open, engines).handOver(lineup -> plan(settings, lineup));
    }

    @Override
    public String name() {
        return KIND;
    }

    @Override
    public Class<RatingSettings> settingsType() {
        return RatingSettings.class;
    }

    @Override
    public Class<RatingSummary> summaryType() {
        return RatingSummary.class;
    }

    @Override
    public String subject(RatingSettings settings) {
        return settings.player().markedName()
                + (settings.pilotStart() == null
                        ? " against " + settings.firstOpponent().markedName()
                        : " on the ladder");
    }

    @Override
    public RatingSummary summarise(RatingSettings settings, EventSource events) {
        return new Standings(settings, events).summary();
    }

    @Override
    public String text(RunRecord record, RatingSettings settings, RatingSummary summary) {
        return new RatingReport(record, settings, summary).text();
    }

    @Override
    public Set<ExportFormat> formats() {
        return Set.of(ExportFormat.CSV, ExportFormat.PGN, ExportFormat.MD);
    }

    @Override
    public void export(ExportFormat format, RunView<RatingSettings, RatingSummary> run, Writer out) throws IOException {
        List<RatedGame> games = new Standings(run.settings(), run.events()).games();
        if (format == ExportFormat.MD) {
            out.write(new RatingReport(run.record(), run.settings(), run.summary()).markdown(games));
            return;
        }
        MovesCsv csv = format == ExportFormat.CSV ? new MovesCsv(out) : null;
        for (RatedGame game : games) {
            Scoresheet sheet = Scoresheet.of(run.events().unit(game.unit())).orElseThrow();
            if (csv == null) {
                out.write(RatingPgn.of(run.record(), game, sheet));
            } else {
                csv.write(sheet);
            }
        }
    }

    private static RatingSettings settings(RatingRequest request, Lineup lineup) {
        PlayerSetup rated = lineup.player(request.model()).setup();
        String reference = requireNonNullElse(request.reference(), AUTO);
        List<Rung> rungs;
        Double pilotStart = null;
        PlayerSetup first;
        if (reference.equals(AUTO)) {
            PlayerSetup floor = lineup.player(new PlayerSpec("stockfish", Ladder.FLOOR, null, 0).text())
                    .setup();
            Ladder ladder = Ladders.of(requireNonNull(floor.engine()));
            rungs = ladder.rungs();
            pilotStart = ladder.start().label();
            first = lineup.player(ladder.start().spec()).setup();
        } else {
            first = lineup.player(reference).setup();
            rungs = List.of(Ladders.rungOf(first));
        }
        return new RatingSettings(
                request.model(),
                rated,
                rungs,
                pilotStart,
                first,
                requireNonNullElse(request.target(), RatingSettings.DEFAULT_TARGET),
                requireNonNullElse(request.maxGames(), RatingSettings.DEFAULT_MAX_GAMES),
                requireNonNullElse(request.onExclusion(), OnExclusion.END),
                request.terms().refusalRule(),
                request.terms().asking(),
                requireNonNullElse(request.book(), Book.STANDARD),
                request.terms().seedOrFresh());
    }

    private static RunPlan plan(RatingSettings settings, Lineup lineup) {
        Player rated = lineup.reopen(settings.player(), settings.asking());
        lineup.reopen(settings.firstOpponent(), settings.asking());
        RatingRun run = new RatingRun(settings, rated, lineup::player);
        return new RunPlan(KIND, settings, run, lineup.models(), gamesAtOnce(lineup.models()), lineup::close);
    }

    private static int gamesAtOnce(List<ModelDeclaration> models) {
        return models.stream()
                .filter(model -> model.kind() != ModelDeclaration.Kind.BASELINE)
                .mapToInt(RunPlan::concurrencyFor)
                .max()
                .orElse(Math.min(MOST_USUAL_GAMES_AT_ONCE, Runtime.getRuntime().availableProcessors()));
    }
}
