package oneply.rules.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;

/** Seeded games of random legal moves, and damage to text, for property tests. */
public final class RandomGames {
    private RandomGames() {}

    /** Every stage of one game, from its start until the rules end it or it has {@code mostPlies}. */
    public static List<Game> stages(Position start, long seed, int mostPlies) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<Game> stages = new ArrayList<>();
        Game game = Game.from(start);
        stages.add(game);
        while (game.plies() < mostPlies && game.ending().isEmpty()) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
            stages.add(game);
        }
        return stages;
    }

    public static Game game(long seed, int mostPlies) {
        List<Game> stages = stages(Position.start(), seed, mostPlies);
        return stages.get(stages.size() - 1);
    }

    /** The text after one to four deletions, insertions, replacements or cuts. */
    public static String mangle(String text, long seed) {
        String alphabet = "KQRBNPkqrbnpabcdefghw0123456789/-x=+#O \n[]{}()\"\\;%$.*é♞\0";
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        StringBuilder mangled = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(4); edits > 0 && mangled.length() > 0; edits--) {
            int at = random.nextInt(mangled.length());
            char c = alphabet.charAt(random.nextInt(alphabet.length()));
            switch (random.nextInt(10)) {
                case 0 -> mangled.setLength(at);
                case 1, 2, 3 -> mangled.deleteCharAt(at);
                case 4, 5, 6 -> mangled.insert(at, c);
                default -> mangled.setCharAt(at, c);
            }
        }
        return mangled.toString();
    }
}
