package oneply.lab.play;

import oneply.lab.player.PlayerSetup;
import oneply.lab.run.Event;

/** Two players sat down. The opening's book moves follow as moves of their own. */
public record GameBegan(long unit, PlayerSetup white, PlayerSetup black, Opening opening) implements Event {}
