package oneply.lab.bench;

import java.util.List;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.Questions;
import oneply.lab.run.Seeds;
import oneply.lab.sets.LabelledPosition;
import oneply.lab.sets.Shortcut;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;

/** Turns a labelled position into what a model is asked. The sheet depends on the design and the position alone. */
final class Poser {
    private final BenchDesign design;
    private final Ranking ranking;
    private final DecisionModel model;

    Poser(BenchDesign design, Ranking ranking, DecisionModel model) {
        this.design = design;
        this.ranking = ranking;
        this.model = model;
    }

    Posed pose(long unit, Selection.Entry entry) throws InterruptedException {
        LabelledPosition labelled = entry.position();
        Position position = labelled.position();
        List<Move> keys = labelled.keys();
        long seed = Seeds.derive(design.seed(), position.key());
        List<List<Move>> classes = ranking.classes(position, Seeds.random(Seeds.derive(seed, "ranking")));
        String state = design.format().write(position);

        int legal = position.legalMoveCount();
        int wanted = design.options() == null ? legal : Math.min(design.options(), legal);
        int most = Math.min(wanted, model.declaration().optionLimit()) + 1;
        List<Move> sheet;
        List<Question> questions;
        do {
            most--;
            sheet = Sheet.draw(classes, keys, most, design.order(), Seeds.random(Seeds.derive(seed, "order")));
            Question move = Questions.move(position, sheet);
            questions = design.questions() == QuestionMode.MOVE
                    ? List.of(move)
                    : List.of(move, Questions.MATE1, Questions.DEPTH);
        } while (most > 2
                && !model.fits(request(
                        state, design.questions().steps(questions).get(0).questions(), labelled.fen())));

        return new Posed(
                unit,
                entry.set(),
                labelled.id(),
                labelled.fen(),
                labelled.group(),
                labelled.mateIn(),
                labelled.rating(),
                labelled.line().stream().map(Move::uci).toList(),
                labelled.hard(),
                !keys.isEmpty() && keys.stream().noneMatch(position::givesCheck),
                legal,
                most < wanted,
                sheet.stream()
                        .map(move -> new Posed.Offered(
                                move.uci(), San.marked(position, move).text(), labelled.mateIn(move)))
                        .toList(),
                (double) sheet.stream().filter(keys::contains).count() / sheet.size(),
                Shortcut.CHECK_SPOTTER.expectedScore(position, sheet, keys),
                Shortcut.FEWEST_REPLIES.expectedScore(position, sheet, keys),
                state,
                questions);
    }

    Request request(Posed posed, QuestionMode.Step step) {
        return request(posed.state(), step.questions(), posed.fen());
    }

    Request request(String state, List<Question> questions, String fen) {
        long seed = Seeds.derive(Seeds.derive(design.seed(), fen), "lots");
        return new Request(state, questions, design.alpha(), seed);
    }
}
