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
    private static final String WHITE_RESIGNED = "White resigned";
    private static final String BLACK_RESIGNED = "Black resigned";

    /** A resignation is stored in the place of a forfeit, though it breaks no rule. */
    public static boolean isResignation(String forfeit) {
        return forfeit.equals(WHITE_RESIGNED) || forfeit.equals(BLACK_RESIGNED);
    }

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
            context.log().commit(sheet.ending(white ? "0-1" : "1-0", null, white ? WHITE_RESIGNED : BLACK_RESIGNED));
            return Outcome.COMPLETED;
        }
    }

    private static Optional<Scoresheet> scoresheet(RunContext context) {
        List<Event> events = new ArrayList<>();
        context.log().replay(Scoresheet.EVENTS, events::add);
        return Scoresheet.of(events);
    }
}
