package oneply.inference.tokenizer;

import java.util.ArrayList;
import java.util.List;

/** Cuts a stretch of text into the non-empty words within which merges happen. */
interface Splitter {
    List<String> split(String stretch, boolean startsText);

    default Splitter then(Splitter next) {
        return (stretch, startsText) -> {
            List<String> words = new ArrayList<>();
            for (String word : split(stretch, startsText)) {
                words.addAll(next.split(word, startsText && words.isEmpty()));
            }
            return words;
        };
    }
}
