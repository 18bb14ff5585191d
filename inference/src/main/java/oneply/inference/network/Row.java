package oneply.inference.network;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question with its state, whole, as a network reads it.
 *
 * @param text the same for a person to read
 * @param options where each option stands, for a network that reads them there
 * @param labels the tokens that spell each outcome, for a network that answers with one
 * @param overflow why the model has no room for this row; null if it has
 */
public record Row(
        QuestionType type,
        List<Integer> ids,
        String text,
        Span state,
        Span question,
        List<Span> options,
        List<List<Integer>> labels,
        @Nullable String overflow) {

    public int length() {
        return ids.size();
    }
}
