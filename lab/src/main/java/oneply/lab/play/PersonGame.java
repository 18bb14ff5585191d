package oneply.lab.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import oneply.lab.run.Event;
import oneply.lab.run.Experiment;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.rules.Color;
import oneply.rules.Fen;

/** A single game in which a {@link Person} plays. The pace holds back only the other side. */
public record PersonGame(SingleGame game, Person person) implements Experiment {
    @Override
    public Outcome conduct(RunContext context) throws InterruptedException {
        person.heed(context.stop());
        AtomicReference<Color> next = new AtomicReference<>(scoresheet(context)
                .map(sheet -> sheet.game().position().turn())
                .orElseGet(() -> Fen.parse(game.settings().fen()).turn()));
        Pace pace = stop -> {
            Color side = next.getAndUpdate(Color::opposite);
            if (!Person.is((side == Color.WHITE ? game.white() : game.black()).setup())) {
                game.pace().awaitMove(stop);
            }
        };
        try {
            return new SingleGame(game.settings(), game.white(), game.black(), pace).conduct(context);
        } catch (Person.Resignation resignation) {
            Scoresheet sheet = scoresheet(context).orElseThrow();
            boolean white = sheet.game().position().turn() == Color.WHITE;
            context.log().commit(sheet.ending(white ? "0-1" : "1-0", null, (white ? "White" : "Black") + " resigned"));
            return Outcome.COMPLETED;
        }
    }

    private static Optional<Scoresheet> scoresheet(RunContext context) {
        List<Event> events = new ArrayList<>();
        context.log().replay(Scoresheet.EVENTS, events::add);
        return Scoresheet.of(events);
    }
}
