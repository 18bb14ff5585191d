package oneply.app.kinds.game;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import oneply.app.engines.Engines;
import oneply.app.models.Models;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.lab.play.GameEstimate;
import oneply.lab.play.GameSettings;
import oneply.lab.play.GameSummary;
import oneply.lab.play.Opening;
import oneply.lab.play.Pace;
import oneply.lab.play.Scoresheet;
import oneply.lab.play.SingleGame;
import oneply.lab.player.Player;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import oneply.rules.Fen;
import oneply.rules.Position;

/** Plans single games and reads them back. */
public final class Games implements RunKind<GameSettings, GameSummary> {
    public static final String KIND = "game";

    private final Models models;
    private final Engines engines;

    public Games(Models models, Engines engines) {
        this.models = models;
        this.engines = engines;
    }

    public RunPlan plan(GameRequest request, Pace pace) {
        return new Lineup(models::open, engines).handOver(lineup -> plan(game(request, lineup, pace), lineup));
    }

    /** A dry run: no key is needed, and no model is called. */
    public Estimate estimate(GameRequest request) {
        try (Lineup lineup = new Lineup(models::preview, engines)) {
            SingleGame game = game(request, lineup, Pace.FULL_SPEED);
            GameSettings settings = game.settings();
            return GameEstimate.of(
                    game.white(),
                    game.black(),
                    new Opening("", settings.fen(), List.of()),
                    settings.asking(),
                    settings.seed(),
                    1);
        }
    }

    @Override
    public RunPlan continuation(GameSettings settings) {
        return continuation(settings, Pace.FULL_SPEED);
    }

    public RunPlan continuation(GameSettings settings, Pace pace) {
        return new Lineup(models::open, engines).handOver(lineup -> {
            Player white = lineup.reopen(settings.white(), settings.asking());
            Player black = lineup.reopen(settings.black(), settings.asking());
            return plan(new SingleGame(settings, white, black, pace), lineup);
        });
    }

    @Override
    public String name() {
        return KIND;
    }

    @Override
    public Class<GameSettings> settingsType() {
        return GameSettings.class;
    }

    @Override
    public Class<GameSummary> summaryType() {
        return GameSummary.class;
    }

    @Override
    public String subject(GameSettings settings) {
        return settings.white().markedName() + " against " + settings.black().markedName();
    }

    @Override
    public GameSummary summarise(GameSettings settings, EventSource events) {
        return GameSummary.of(settings, events);
    }

    @Override
    public String text(RunRecord record, GameSettings settings, GameSummary summary) {
        return GameText.render(record, settings, summary);
    }

    @Override
    public Set<ExportFormat> formats() {
        return Set.of(ExportFormat.CSV, ExportFormat.PGN, ExportFormat.MD);
    }

    @Override
    public void export(ExportFormat format, RunView<GameSettings, GameSummary> run, Writer out) throws IOException {
        MovesCsv csv = format == ExportFormat.CSV ? new MovesCsv(out) : null;
        for (Scoresheet sheet :
                Scoresheet.of(run.events().unit(SingleGame.UNIT)).stream().toList()) {
            if (csv != null) {
                csv.write(sheet);
            } else if (format == ExportFormat.PGN) {
                out.write(GamePgn.of(run.record(), sheet, Map.of()));
            } else {
                out.write(GameText.markdown(run.record(), run.settings(), run.summary(), sheet));
            }
        }
    }

    private static SingleGame game(GameRequest request, Lineup lineup, Pace pace) {
        String fen = Fen.write(request.fen() == null ? Position.start() : Fen.parse(request.fen()));
        GameTerms terms = request.terms();
        Player white = lineup.player(request.white());
        Player black = lineup.player(request.black());
        GameSettings settings = new GameSettings(
                white.setup(), black.setup(), fen, terms.asking(), terms.refusalRule(), terms.seedOrFresh());
        return new SingleGame(settings, white, black, pace);
    }

    private static RunPlan plan(SingleGame game, Lineup lineup) {
        return new RunPlan(KIND, game.settings(), game, lineup.models(), 1, lineup::close);
    }
}
