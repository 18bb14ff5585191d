package oneply.lab.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.grade.MoveGrade;
import oneply.lab.play.Moved;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Judgment;
import oneply.lab.player.Pick;
import oneply.rules.Ending;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;

/** A move of a game, with the position that it was played in and that position's scores. */
record ScoredMove(Moved moved, Position position, MoveScores scores) {
    /** With a win percentage this near to 0 or 100, a side has little to lose or many ways to win. */
    static final int DECIDED = 10;

    /** Those that the engine did not reject. The scores must cover the game. */
    static List<ScoredMove> all(Scoresheet sheet, GameScores stored) {
        List<ScoredMove> graded = new ArrayList<>();
        Game game = Game.from(sheet.game().start());
        for (Moved moved : sheet.moves()) {
            Game before = game;
            stored.at(before.plies(), before.position())
                    .ifPresent(
                            scores -> graded.add(new ScoredMove(moved, before.position(), withDraws(before, scores))));
            game = game.play(game.position().parseUci(moved.uci()));
        }
        return graded;
    }

    MoveGrade grade() {
        return MoveGrade.of(scores, moved.uci());
    }

    /** Whether the player chose it. */
    boolean counted() {
        return moved.source() != Pick.Source.BOOK && !moved.forced();
    }

    boolean decided() {
        double win = scores.best().winPercent();
        return win < DECIDED || win > 100 - DECIDED;
    }

    double randomLoss() {
        Eval best = scores.best();
        return offered().stream()
                .mapToDouble(move -> MoveGrade.of(best, scores.of(move.uci())).winLoss())
                .average()
                .orElseThrow();
    }

    /** An engine or a person has every legal move. */
    List<Move> offered() {
        Judgment judgment = moved.judgment();
        return judgment == null
                ? position.legalMoves()
                : judgment.options().stream()
                        .map(option -> position.parseUci(option.uci()))
                        .toList();
    }

    /** The engine is shown a position without its past, so it cannot know that a move repeats it for the third time. */
    private static MoveScores withDraws(Game game, MoveScores scores) {
        Map<String, Eval> moves = new HashMap<>(scores.moves());
        for (Move move : game.position().legalMoves()) {
            if (game.play(move)
                    .ending()
                    .filter(ending -> ending != Ending.CHECKMATE)
                    .isPresent()) {
                moves.put(move.uci(), Eval.ofCp(0));
            }
        }
        return new MoveScores(scores.fen(), moves, scores.atDepthOne());
    }
}
