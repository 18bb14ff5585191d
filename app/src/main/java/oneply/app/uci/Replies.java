package oneply.app.uci;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import oneply.lab.prompt.Material;
import oneply.rules.Move;
import oneply.rules.Position;

/** Writes the engine's lines, from any thread. Clients need a score and a probability is not one, so it gives material. */
final class Replies {
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private boolean failed;
    private boolean scoreExplained;

    Replies(PrintWriter out, Consumer<String> warnings) {
        this.out = out;
        this.warnings = warnings;
    }

    synchronized void line(String text) {
        // A line break in a provider's error must not start a command.
        out.print(text.replaceAll("\\p{Cntrl}|\\R", " ") + "\n");
        out.flush();
    }

    /** Goes to standard error too, since many GUIs hide an {@code info string}. */
    synchronized void warn(String text) {
        line("info string " + text);
        warnings.accept("oneply: " + text);
    }

    synchronized void describe(SearchResult result, int variations) {
        if (result instanceof SearchResult.Chosen chosen) {
            describe(chosen, variations);
        } else if (result instanceof SearchResult.Forced forced) {
            line("info depth 1 multipv 1 " + score(forced.position(), forced.move()) + " time 0 pv " + forced.move());
            line("info string forced: the model was not asked");
        } else if (result instanceof SearchResult.None none) {
            failed |= none.failure();
            warn("no move: " + none.cause());
        }
    }

    void bestMove(SearchResult result) {
        if (result instanceof SearchResult.Chosen chosen) {
            line("bestmove " + chosen.options().get(0).move());
        } else {
            line("bestmove " + (result instanceof SearchResult.Forced forced ? forced.move() : "(none)"));
        }
    }

    synchronized boolean anyFailure() {
        return failed;
    }

    private void describe(SearchResult.Chosen chosen, int variations) {
        int legal = chosen.position().legalMoveCount();
        if (chosen.options().size() < legal) {
            line("info string showing " + chosen.options().size() + " of " + legal + " legal moves");
        }
        if (Boolean.TRUE.equals(chosen.abstain())) {
            line("info string the model would rather abstain");
        }
        for (int i = 0; i < Math.min(variations, chosen.options().size()); i++) {
            SearchResult.Weighed option = chosen.options().get(i);
            line("info depth 1 multipv " + (i + 1) + " " + score(chosen.position(), option.move()) + " time "
                    + Math.round(chosen.latencyMs()) + " pv " + option.move() + " string " + pair(option));
        }
        line("info string probabilities "
                + chosen.options().stream().map(Replies::pair).collect(Collectors.joining(" ")));
    }

    private String score(Position position, Move move) {
        if (!scoreExplained) {
            scoreExplained = true;
            line("info string the score is the material balance after the move, and no opinion of the model");
        }
        return "score cp " + 100 * Material.leadAfter(position, move);
    }

    private static String pair(SearchResult.Weighed option) {
        return String.format(Locale.ROOT, "%s=%.6f", option.move(), option.probability());
    }
}
