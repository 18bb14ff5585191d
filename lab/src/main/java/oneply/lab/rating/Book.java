package oneply.lab.rating;

import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.Opening;
import oneply.rules.Game;
import oneply.rules.Position;
import oneply.rules.San;

/** The openings that a rating draws from. Its interval speaks for these alone. */
public record Book(String name, List<Opening> openings) {
    /** A run saves its whole book. */
    public static final int MOST_OPENINGS = 10_000;

    /** Sixteen sound, different starts of four plies. */
    public static final Book STANDARD = new Book(
            "standard",
            List.of(
                    line("Open Game", "e4 e5 Nf3 Nc6"),
                    line("Petrov's Defence", "e4 e5 Nf3 Nf6"),
                    line("Vienna Game", "e4 e5 Nc3 Nf6"),
                    line("Sicilian Defence", "e4 c5 Nf3 d6"),
                    line("Closed Sicilian", "e4 c5 Nc3 Nc6"),
                    line("French Defence", "e4 e6 d4 d5"),
                    line("Caro-Kann Defence", "e4 c6 d4 d5"),
                    line("Pirc Defence", "e4 d6 d4 Nf6"),
                    line("Queen's Gambit Declined", "d4 d5 c4 e6"),
                    line("Slav Defence", "d4 d5 c4 c6"),
                    line("London System", "d4 d5 Bf4 Nf6"),
                    line("Indian Defence", "d4 Nf6 c4 e6"),
                    line("King's Indian Defence", "d4 Nf6 c4 g6"),
                    line("Dutch Defence", "d4 f5 g3 Nf6"),
                    line("English Opening", "c4 e5 Nc3 Nf6"),
                    line("King's Indian Attack", "Nf3 d5 g3 Nf6")));

    public Book {
        openings = List.copyOf(openings);
        if (openings.isEmpty() || openings.size() > MOST_OPENINGS) {
            throw new BadInputException("the book " + name + " must hold from 1 to " + MOST_OPENINGS
                    + " openings, and has " + (openings.isEmpty() ? "none" : "more"));
        }
    }

    private static Opening line(String name, String moves) {
        Game game = Game.from(Position.start());
        for (String san : moves.split(" ", -1)) {
            game = game.play(San.parse(game.position(), san));
        }
        return Opening.of(name, game);
    }
}
