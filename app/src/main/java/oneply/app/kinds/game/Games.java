package oneply.app.kinds.game;

import static oneply.lab.audit.Discrepancy.require;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import oneply.app.audit.Audit;
import oneply.app.kinds.Facilities;
import oneply.app.report.Document;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.Headline;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.runs.Steering;
import oneply.lab.audit.Discrepancy;
import oneply.lab.baseline.Baseline;
import oneply.lab.play.GameAudit;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameSettings;
import oneply.lab.play.GameSummary;
import oneply.lab.play.Moved;
import oneply.lab.play.OnRefusal;
import oneply.lab.play.Opening;
import oneply.lab.play.Pace;
import oneply.lab.play.Scoresheet;
import oneply.lab.play.SingleGame;
import oneply.lab.player.Asking;
import oneply.lab.player.PlayerSetup;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;

/** Plans single games and reads them back. */
public final class Games extends RunKind<GameRequest, GameSettings, GameSummary> {
    static final String NAME = "game";

    private final GamePlans plans;
    private final GameGrader grader;

    public Games(Facilities lab) {
        super(NAME, GameRequest.class, GameSettings.class, GameSummary.class);
        this.plans = new GamePlans(lab.models(), lab.engines(), false);
        this.grader = new GameGrader(lab.runs(), lab.engines());
    }

    /** For the games of ratings too. */
    public GameGrader grader() {
        return grader;
    }

    /** Replays each game of a run. {@code seating} checks its players and its opening first. */
    public static void auditGames(
            Audit audit, Asking asking, OnRefusal onRefusal, long seed, Consumer<GameBegan> seating) {
        GameAudit games = new GameAudit(asking, onRefusal, seed, audit.answers(Baseline.DEFAULT_HORIZON));
        audit.eachUnit("game", events -> {
            if (!(events.get(0) instanceof GameBegan began)
                    || events.stream().filter(GameBegan.class::isInstance).count() > 1) {
                throw new Discrepancy("it does not begin exactly once, before its moves");
            }
            seating.accept(began);
            games.check(began, events);
            audit.counts().games.increment();
        });
    }

    @Override
    public RunPlan plan(GameRequest request) {
        return plan(request, Pace.FULL_SPEED);
    }

    public RunPlan plan(GameRequest request, Pace pace) {
        return plans.plan(request, pace);
    }

    @Override
    public Estimate estimate(GameRequest request) {
        return plans.estimate(request);
    }

    @Override
    public RunPlan continuation(GameSettings settings) {
        return plans.continuation(settings, Pace.FULL_SPEED);
    }

    @Override
    public Optional<Steering<GameRequest, GameSettings>> steering() {
        return Optional.of(new GamePlans(plans.models(), plans.engines(), true));
    }

    @Override
    public GameSummary summarise(GameSettings settings, EventSource events) {
        return GameSummary.of(settings, events);
    }

    @Override
    public String subject(GameSettings settings) {
        return settings.white().markedName() + " against " + settings.black().markedName();
    }

    @Override
    public Headline headline(RunRecord record, GameSettings settings, GameSummary game) {
        return new Headline(
                GameText.headline(game, record.status()),
                PlayerSetup.caveats(settings.white(), settings.black()),
                game.plies(),
                null);
    }

    /** Whoever has just moved must see that move. */
    @Override
    public boolean mayLag() {
        return false;
    }

    @Override
    public Consumer<Event> watcher(GameSettings settings, Consumer<String> print, Consumer<String> warn) {
        return event -> {
            if (event instanceof Moved moved) {
                print.accept(MoveText.render(moved));
            }
        };
    }

    @Override
    public Document overview(RunView<GameSettings, GameSummary> run) {
        return GameText.overview(run.record(), run.settings(), run.summary());
    }

    @Override
    public Document report(RunView<GameSettings, GameSummary> run) {
        return GradeText.withGrades(
                GameText.report(
                        run.record(),
                        run.settings(),
                        run.summary(),
                        sheet(run).map(Scoresheet::moves).orElse(List.of())),
                run.events());
    }

    @Override
    public Map<ExportFormat, Export<GameSettings, GameSummary>> exports() {
        return Map.of(
                ExportFormat.CSV,
                (run, out) -> MovesCsv.write(run, run.settings().asking().format(), sheet(run).stream(), out),
                ExportFormat.PGN,
                (run, out) -> out.write(pgn(run)));
    }

    @Override
    public void audit(RunView<GameSettings, GameSummary> run, Audit audit) {
        GameSettings settings = run.settings();
        auditGames(
                audit,
                settings.asking(),
                settings.onRefusal(),
                settings.seed(),
                began -> require(
                        began.unit() == SingleGame.UNIT
                                && began.white().playsAs(settings.white())
                                && began.black().playsAs(settings.black())
                                && began.opening().equals(new Opening("", settings.fen(), List.of())),
                        "its players or its first position are not those of the settings"));
        new GradedGames(run.events()).audit(audit, plans.engines());
    }

    @Override
    public void publish(RunView<GameSettings, GameSummary> run, Site site) throws IOException {
        if (sheet(run).isPresent()) {
            String game = "runs/" + run.id() + "/games/" + SingleGame.UNIT;
            site.data(
                    game + ".json",
                    GameDetail.of(run.events(), SingleGame.UNIT, run.settings().asking(), Optional::empty));
            site.file(game + ".pgn", () -> pgn(run));
        }
        new GradedGames(run.events()).publish(site);
    }

    private static String pgn(RunView<?, ?> run) {
        return sheet(run)
                .map(sheet -> GamePgn.of(run.record(), run.events(), sheet, Map.of()))
                .orElse("");
    }

    private static Optional<Scoresheet> sheet(RunView<?, ?> run) {
        return Scoresheet.of(run.events().unit(SingleGame.UNIT));
    }
}
