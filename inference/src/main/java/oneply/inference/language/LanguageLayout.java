package oneply.inference.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.inference.network.Layout;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Row;
import oneply.inference.network.RowBuilder;
import oneply.inference.network.Span;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.LabelPrompt;
import oneply.lab.decision.Question;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/** The row is a {@link LabelPrompt} within the model's chat template, tokenised as one text. */
final class LanguageLayout implements Layout {
    private static final int ALPHABET = 26;
    private static final LabelPrompt YES_NO = LabelPrompt.of("", new Question.YesNo("", ""), List.of());

    private final Tokenizer tokenizer;
    private final ChatTemplate.Frame frame;
    private final int windowTokens;
    private final List<Integer> opening;
    private final Map<String, Integer> labelIds = new HashMap<>();
    private final List<String> letters;

    LanguageLayout(Tokenizer tokenizer, ChatTemplate.Frame frame, int windowTokens) {
        this.tokenizer = tokenizer;
        this.frame = frame;
        this.windowTokens = windowTokens;
        opening = tokenizer.encode(frame.opening());
        List<String> needed = Stream.of(
                        LabelPrompt.LETTERS.subList(0, ALPHABET).stream(),
                        IntStream.range(0, LabelPrompt.MOST_LEVELS).mapToObj(Integer::toString),
                        YES_NO.labels().stream().flatMap(List::stream))
                .flatMap(labels -> labels)
                .toList();
        // Every message ends in the same word, so what holds after one holds after all.
        String prompt = frame.around(YES_NO.message());
        List<Integer> ids = tokenizer.encode(prompt);
        Stream.concat(needed.stream(), LabelPrompt.LETTERS.stream().skip(ALPHABET))
                .forEach(label -> admit(label, ids, tokenizer.encode(prompt + label)));
        for (String label : needed) {
            if (!labelIds.containsKey(label)) {
                throw new NotReadyException(
                        "By " + tokenizer.file() + ", the label '" + label + "' is not one token of its own after the"
                                + " chat template, so one pass cannot give its probability. "
                                + (prompt.endsWith(" ")
                                        ? "The template ends in a space, which may be a slip: remove it, or choose"
                                        : "Choose")
                                + " another model.");
            }
        }
        letters = LabelPrompt.LETTERS.stream().filter(labelIds::containsKey).toList();
    }

    @Override
    public Tokenizer tokenizer() {
        return tokenizer;
    }

    @Override
    public Row lay(String state, Question question) {
        QuestionType type = QuestionType.of(question);
        int outcomes = question.outcomes().size();
        int room = type == QuestionType.CHOICE ? letters.size() : LabelPrompt.MOST_LEVELS;
        if (outcomes == 0 || outcomes > room) {
            Span none = new Span(0, 0);
            String overflow = outcomes == 0
                    ? RowBuilder.NO_OPTIONS
                    : "The model has one-token labels for " + room + " outcomes, and this needs " + outcomes + ".";
            return new Row(type, List.of(), state, none, none, List.of(), List.of(), overflow);
        }
        LabelPrompt prompt = LabelPrompt.of(state, question, letters);
        String text = frame.around(prompt.message());
        List<Integer> ids = tokenizer.encode(text);
        int start = shared(opening, ids);
        int end = Math.max(start, shared(tokenizer.encode(frame.upTo(state)), ids));
        List<List<Integer>> labels = prompt.labels().stream()
                .map(spellings -> spellings.stream()
                        .map(label -> Objects.requireNonNull(labelIds.get(label)))
                        .toList())
                .toList();
        return new Row(
                type, ids, text, new Span(start, end), new Span(end, ids.size()), List.of(), labels, overflow(ids));
    }

    private @Nullable String overflow(List<Integer> ids) {
        return ids.size() > windowTokens ? RowBuilder.noRoom("question and state", ids.size(), windowTokens) : null;
    }

    /** A label must add exactly one token to the prompt's, and no other label's. */
    private void admit(String label, List<Integer> prompt, List<Integer> answered) {
        if (answered.size() == prompt.size() + 1
                && shared(prompt, answered) == prompt.size()
                && !labelIds.containsValue(answered.get(prompt.size()))) {
            labelIds.put(label, answered.get(prompt.size()));
        }
    }

    /** How many tokens both start with. A piece's last token may merge with what follows it. */
    private static int shared(List<Integer> piece, List<Integer> whole) {
        int most = Math.min(piece.size(), whole.size());
        return IntStream.range(0, most)
                .filter(i -> !piece.get(i).equals(whole.get(i)))
                .findFirst()
                .orElse(most);
    }
}
