package oneply.app.uci;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes the engine's lines, from any thread. It reports no score, since a probability is not one. */
final class Replies {
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private boolean failed;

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
            line("info depth 1 multipv 1 time 0 pv " + forced.move());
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
        if (chosen.options().size() < chosen.legalMoves()) {
            line("info string showing " + chosen.options().size() + " of " + chosen.legalMoves() + " legal moves");
        }
        if (Boolean.TRUE.equals(chosen.abstain())) {
            line("info string the model would rather abstain");
        }
        for (int i = 0; i < Math.min(variations, chosen.options().size()); i++) {
            SearchResult.Weighed option = chosen.options().get(i);
            line("info depth 1 multipv " + (i + 1) + " time " + Math.round(chosen.latencyMs()) + " pv " + option.move()
                    + " string " + pair(option));
        }
        line("info string probabilities "
                + chosen.options().stream().map(Replies::pair).collect(Collectors.joining(" ")));
    }

    private static String pair(SearchResult.Weighed option) {
        return String.format(Locale.ROOT, "%s=%.6f", option.move(), option.probability());
    }
}
