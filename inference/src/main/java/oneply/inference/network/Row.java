package oneply.inference.network;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question with its state, whole, as a network reads it.
 *
 * @param text the same for a person to read
 * @param overflow why the model has no room for this row; null if it has
 */
public record Row(
        QuestionType type,
        List<Integer> ids,
        String text,
        Span state,
        Span question,
        List<Span> options,
        @Nullable String overflow) {

    public int length() {
        return ids.size();
    }
}
