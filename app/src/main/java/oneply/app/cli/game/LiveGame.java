package oneply.app.cli.game;

import java.util.function.Consumer;
import oneply.app.cli.Terminal;
import oneply.app.kinds.game.MoveText;
import oneply.lab.play.Moved;
import oneply.lab.run.Event;

/** Prints each move as it is committed, unless standard output is for JSON. */
public record LiveGame(Terminal terminal) implements Consumer<Event> {
    @Override
    public void accept(Event event) {
        if (event instanceof Moved moved && !terminal.json()) {
            terminal.print(MoveText.render(moved));
        }
    }
}
