package oneply.lab.play;

import oneply.lab.player.Asking;
import oneply.lab.player.PlayerSetup;

/** The frozen settings of a single game. */
public record GameSettings(
        PlayerSetup white, PlayerSetup black, String fen, Asking asking, OnRefusal onRefusal, long seed) {}
