package oneply.app.server.background;

import java.time.Duration;
import oneply.lab.play.Person;

/** The ways into a game that this process plays. The person is there whether or not the game has one. */
record Board(RemoteControl control, Person person) {
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    Board(RemoteControl.State pace) {
        this(new RemoteControl(pace, PATIENCE), new Person(PATIENCE));
    }
}
