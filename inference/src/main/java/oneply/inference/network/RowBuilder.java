package oneply.inference.network;

import java.util.ArrayList;
import java.util.List;
import oneply.inference.tokenizer.Tokenizer;
import org.jspecify.annotations.Nullable;

/** Joins pieces that are each tokenised alone, and keeps the first limit that one of them breaks. */
public final class RowBuilder {
    public static final String NO_OPTIONS = "The question has no options.";

    private final Tokenizer tokenizer;
    private final List<Integer> ids = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable String overflow;

    public RowBuilder(Tokenizer tokenizer) {
        this.tokenizer = tokenizer;
    }

    public Span append(String piece) {
        return append(piece, tokenizer.encode(piece));
    }

    public Span appendToken(String token) {
        return append(token, List.of(tokenizer.idOf(token)));
    }

    public int length() {
        return ids.size();
    }

    public void limit(String what, int tokens, int room) {
        if (tokens > room && overflow == null) {
            overflow = noRoom(what, tokens, room);
        }
    }

    public static String noRoom(String what, int tokens, int room) {
        return "The model has room for " + room + " tokens of " + what + ", and this needs " + tokens + ".";
    }

    public Row build(QuestionType type, Span state, Span question, List<Span> options) {
        String fault = options.isEmpty() ? NO_OPTIONS : overflow;
        return new Row(
                type, List.copyOf(ids), text.toString(), state, question, List.copyOf(options), List.of(), fault);
    }

    private Span append(String piece, List<Integer> tokens) {
        text.append(piece);
        ids.addAll(tokens);
        return new Span(ids.size() - tokens.size(), ids.size());
    }
}
