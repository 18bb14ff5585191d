package oneply.inference.network;

import java.util.ArrayList;
import java.util.List;
import oneply.inference.tokenizer.Tokenizer;
import org.jspecify.annotations.Nullable;

/** Joins pieces that are each tokenised alone, and keeps the first limit that one of them breaks. */
public final class RowBuilder {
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
            overflow = "The model has room for " + room + " tokens of " + what + ", and this needs " + tokens + ".";
        }
    }

    public Row build(QuestionType type, Span state, Span question, List<Span> options) {
        String fault = options.isEmpty() ? "The question has no options." : overflow;
        return new Row(type, List.copyOf(ids), text.toString(), state, question, List.copyOf(options), fault);
    }

    private Span append(String piece, List<Integer> tokens) {
        text.append(piece);
        ids.addAll(tokens);
        return new Span(ids.size() - tokens.size(), ids.size());
    }
}
