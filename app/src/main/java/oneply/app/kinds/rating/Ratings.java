package oneply.app.kinds.rating;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static oneply.lab.audit.Discrepancy.require;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.app.audit.Audit;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.game.GameDetail;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.game.GradeText;
import oneply.app.kinds.game.GradedGames;
import oneply.app.kinds.game.Lineup;
import oneply.app.kinds.game.MovesCsv;
import oneply.app.report.Document;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.Fold;
import oneply.app.runs.Headline;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.runs.Studied;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.EnginePositions;
import oneply.lab.play.GameEstimate;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.PlayerSpec;
import oneply.lab.rank.Evidence;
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
import oneply.rules.Fen;
import oneply.store.journal.StoredRun;

/** Plans rating runs and reads them back. */
public final class Ratings extends RunKind<RatingRequest, RatingSettings, RatingSummary> {
    static final String NAME = "rating";
    private static final int MOST_USUAL_GAMES_AT_ONCE = 8;

    private final Facilities lab;

    public Ratings(Facilities lab) {
        super(NAME, RatingRequest.class, RatingSettings.class, RatingSummary.class);
        this.lab = lab;
    }

    public GameBrowser games() {
        return new GameBrowser(lab.runs(), this, lab.readings());
    }

    public Results results() {
        return Results.of(lab.runs().everStarted(this), lab.readings());
    }

    @Override
    public RunPlan plan(RatingRequest request) {
        return new Lineup(lab.models()::open, lab.engines())
                .handOver(lineup -> plan(settings(request, lineup), lineup));
    }

    @Override
    public Estimate estimate(RatingRequest request) {
        try (Lineup lineup = new Lineup(lab.models()::preview, lab.engines())) {
            RatingSettings settings = settings(request, lineup);
            Player rated = lineup.player(settings.player().spec());
            Player opponent = lineup.player(settings.firstOpponent().spec());
            RatingRun run = new RatingRun(settings, rated, lineup::player);
            return GameEstimate.of(
                    rated, opponent, run.opening(0), settings.asking(), settings.seed(), settings.likelyGames());
        }
    }

    @Override
    public Optional<Studied<RatingRequest, RatingSettings, RatingSummary>> studied() {
        return Optional.of(new Studied<>(
                request -> {
                    try (Lineup lineup = new Lineup(lab.models()::preview, lab.engines())) {
                        return settings(request, lineup);
                    }
                },
                run -> {
                    Headline headline = headline(run.record(), run.settings(), run.summary());
                    return Evidence.unranked("How strong it is in games", headline.text() + ".", headline.caveats());
                }));
    }

    @Override
    public RunPlan continuation(RatingSettings settings) {
        return new Lineup(lab.models()::open, lab.engines()).handOver(lineup -> plan(settings, lineup));
    }

    @Override
    public Optional<Record> remains(RunView<RatingSettings, RatingSummary> run) {
        return Optional.of(StartedRating.Opponent.of(run.summary()));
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
    public Headline headline(RunRecord record, RatingSettings settings, RatingSummary summary) {
        return new Headline(
                RatingHeadline.of(settings.player().name(), summary),
                RatingReport.caveats(settings, summary),
                summary.rating().pairs().stream().mapToLong(Integer::longValue).sum(),
                null);
    }

    @Override
    public Fold<RatingSummary> fold(RatingSettings settings, StoredRun run) {
        return new RatingFold(run, settings);
    }

    @Override
    public Document overview(RunView<RatingSettings, RatingSummary> run) {
        return new RatingReport(run.record(), run.settings(), run.summary()).overview();
    }

    @Override
    public Document report(RunView<RatingSettings, RatingSummary> run) {
        return GradeText.withGrades(
                new RatingReport(run.record(), run.settings(), run.summary()).full(played(run)), run.events());
    }

    @Override
    public Map<ExportFormat, Export<RatingSettings, RatingSummary>> exports() {
        return Map.of(
                ExportFormat.CSV,
                (run, out) -> MovesCsv.write(
                        run,
                        run.settings().asking().format(),
                        played(run).stream().map(game -> GameDetail.scoresheet(run.events(), game.unit())),
                        out),
                ExportFormat.PGN,
                Ratings::writePgn);
    }

    @Override
    public void audit(RunView<RatingSettings, RatingSummary> run, Audit audit) {
        RatingSettings settings = run.settings();
        // It is asked only for its openings, which do not depend on who plays.
        Player anybody = new ModelPlayer(Baseline.all().get(0));
        RatingRun schedule = new RatingRun(settings, anybody, spec -> anybody);
        Games.auditGames(audit, settings.asking(), settings.onRefusal(), settings.seed(), began -> {
            require(
                    (began.unit() % 2 == 0 ? began.white() : began.black()).playsAs(settings.player()),
                    "the rated player does not have the colour that is due");
            require(began.opening().equals(schedule.opening(began.unit() / 2)), "its opening is not the seed's");
        });
        new GradedGames(run.events()).audit(audit, lab.engines());
    }

    @Override
    public void publish(RunView<RatingSettings, RatingSummary> run, Site site) throws IOException {
        games().publish(run, site);
        new GradedGames(run.events()).publish(site);
    }

    @Override
    public void publishTogether(List<RunView<RatingSettings, RatingSummary>> runs, Site site) throws IOException {
        site.file("results.json", () -> results().asPublished(site) + "\n");
    }

    @Override
    public Optional<Site.Attempt> attempt(RunView<RatingSettings, RatingSummary> run) {
        return results().attempt(run.id());
    }

    private static void writePgn(RunView<RatingSettings, RatingSummary> run, Writer out) throws IOException {
        for (RatedGame game : played(run)) {
            out.write(RatingPgn.of(run.record(), run.events(), game, GameDetail.scoresheet(run.events(), game.unit())));
        }
    }

    private static List<RatedGame> played(RunView<RatingSettings, RatingSummary> run) {
        return new Standings(run.settings(), run.events()).games();
    }

    private static RatingSettings settings(RatingRequest request, Lineup lineup) {
        PlayerSetup rated = lineup.player(request.model()).setup();
        String reference = request.reference();
        List<Rung> rungs;
        Double pilotStart = null;
        PlayerSetup first;
        if (reference.equals(RatingRequest.AUTO)) {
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
        Book book = requireNonNullElse(request.book(), Book.STANDARD);
        for (PlayerSetup player : List.of(rated, first)) {
            book.openings()
                    .forEach(opening -> EnginePositions.requirePlayable(
                            player.engine(),
                            Fen.parse(opening.fen()),
                            "the opening '" + opening.name() + "' of " + book.name()));
        }
        return new RatingSettings(
                request.model(),
                rated,
                rungs,
                pilotStart,
                first,
                request.target(),
                request.maxGames(),
                request.onExclusion(),
                request.terms().onRefusal(),
                request.terms().asking(),
                book,
                request.terms().seedOrFresh());
    }

    private static RunPlan plan(RatingSettings settings, Lineup lineup) {
        Player rated = lineup.reopen(settings.player(), settings.asking());
        lineup.reopen(settings.firstOpponent(), settings.asking());
        RatingRun run = new RatingRun(settings, rated, lineup::player);
        return new RunPlan(NAME, settings, run, lineup.models(), gamesAtOnce(lineup.models()), lineup::close);
    }

    private static int gamesAtOnce(List<ModelDeclaration> models) {
        return models.stream()
                .filter(model -> model.kind() != ModelDeclaration.Kind.BASELINE)
                .mapToInt(RunPlan::concurrencyFor)
                .max()
                .orElse(Math.min(MOST_USUAL_GAMES_AT_ONCE, Runtime.getRuntime().availableProcessors()));
    }
}
