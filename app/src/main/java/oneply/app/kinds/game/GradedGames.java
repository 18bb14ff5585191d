package oneply.app.kinds.game;

import static oneply.lab.audit.Discrepancy.require;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import oneply.app.audit.Audit;
import oneply.app.audit.ScoreAudit;
import oneply.app.engines.Engines;
import oneply.app.runs.Site;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.play.Scoresheet;
import oneply.lab.rating.RatingRun;
import oneply.lab.review.GameGrades;
import oneply.lab.review.GameReview;
import oneply.lab.review.GameScores;
import oneply.lab.run.Status;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Reads the grades of a run's games from their stored scores. It needs no engine. */
public record GradedGames(StoredRun run) {
    /** Empty for a game that is live, was never graded, or has been played on since. */
    Optional<GameReview> review(Scoresheet sheet) {
        return scores(sheet)
                .filter(scores -> sheet.ended().isPresent() || run.status() != Status.RUNNING)
                .map(scores -> GameReview.of(sheet, scores));
    }

    /** Nothing counts as graded while the run is running. */
    public GameGrades summary() {
        long revision = run.gameScores().revision();
        return revision == 0 || run.status() == Status.RUNNING
                ? GameGrades.none(run.units().size())
                : run.derived("game-grades-" + revision, GameGrades.class, this::summarise);
    }

    public void publish(Site site) throws IOException {
        if (run.gameScores().revision() > 0) {
            site.data("runs/" + run.id() + "/grades.json", summary());
        }
    }

    public void audit(Audit audit, Engines engines) {
        Map<ScorerSetup, ScoreAudit> checks = new LinkedHashMap<>();
        for (long unit : run.gameScores().units()) {
            try {
                GameScores scores = run.gameScores().find(unit).orElseThrow();
                ScoreAudit check =
                        checks.computeIfAbsent(scores.scorer(), setup -> new ScoreAudit(setup, engines, audit));
                List<Position> positions =
                        GameScores.positionsOf(GameDetail.scoresheet(run, unit).game());
                require(scores.plies().size() <= positions.size(), "they are more than its moves");
                for (int index = 0; index < scores.plies().size(); index++) {
                    Position position = positions.get(index);
                    check.add(Fen.write(position), scores.at(index, position).orElse(null));
                }
            } catch (RuntimeException e) {
                audit.differs("the scores of game " + unit + ": " + Audit.reason(e));
            }
        }
        checks.values().forEach(ScoreAudit::finish);
    }

    Optional<GameScores> scores(Scoresheet sheet) {
        return run.gameScores().find(sheet.began().unit()).filter(scores -> scores.covers(sheet.game()));
    }

    /** The engine and depth that have graded the most games. Figures never mix two. */
    Optional<ScorerSetup> scorer() {
        Map<ScorerSetup, Integer> games = new LinkedHashMap<>();
        for (long unit : run.gameScores().units()) {
            run.gameScores().find(unit).ifPresent(scores -> games.merge(scores.scorer(), 1, Integer::sum));
        }
        return games.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private GameGrades summarise() {
        List<Long> units = run.units();
        ScorerSetup scorer = scorer().orElseThrow();
        GameGrades.Builder grades = new GameGrades.Builder(scorer, units.size());
        for (long unit : run.gameScores().units()) {
            Scoresheet sheet = GameDetail.scoresheet(run, unit);
            scores(sheet)
                    .filter(scores -> scores.scorer().scoresAs(scorer))
                    .ifPresent(scores -> grades.add(sheet, scores, sides(sheet)));
        }
        GameGrades built = grades.build();
        return built.graded() == 0 ? GameGrades.none(units.size()) : built;
    }

    private List<Color> sides(Scoresheet sheet) {
        if (!run.kind().equals(Games.NAME)) {
            return List.of(RatingRun.ratedSide(sheet.began().unit()));
        }
        return Stream.of(Color.WHITE, Color.BLACK)
                .sorted(Comparator.comparing(side -> standing(sheet.player(side).model())))
                .toList();
    }

    private static int standing(@Nullable ModelDeclaration model) {
        return model == null ? 2 : model.kind() == ModelDeclaration.Kind.BASELINE ? 1 : 0;
    }
}
