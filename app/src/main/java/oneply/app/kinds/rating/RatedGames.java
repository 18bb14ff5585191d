package oneply.app.kinds.rating;

import java.util.List;
import oneply.lab.rating.RatedGame;

/** Every game of a rating run, in launch order. */
record RatedGames(List<RatedGame> games) {}
