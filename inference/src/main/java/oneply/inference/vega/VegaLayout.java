package oneply.inference.vega;

import java.util.List;
import java.util.Optional;
import oneply.inference.decoder.Decoder;
import oneply.inference.files.Config;
import oneply.inference.network.Layout;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Row;
import oneply.inference.network.RowBuilder;
import oneply.inference.network.Span;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.Question;

/** The row is: a foretaste of the question, the state, the question, a bullet for each option, and a closing cue. */
public final class VegaLayout implements Layout {
    static final String YES_NO = "boolean";

    private static final List<String> NO_THEN_YES =
            List.of("no - the statement does not hold", "yes - the statement holds");
    private static final int FORETASTE_TOKENS = 128;
    private static final int QUESTION_TOKENS = 256;
    /** The makers' code shortens a question and options that would leave the state less than this. */
    private static final int STATE_RESERVE = 16;

    private final Tokenizer tokenizer;
    private final Settings settings;

    VegaLayout(Tokenizer tokenizer, Settings settings) {
        this.tokenizer = tokenizer;
        this.settings = settings;
        settings.start.ifPresent(tokenizer::idOf);
    }

    @Override
    public Tokenizer tokenizer() {
        return tokenizer;
    }

    @Override
    public Row lay(String state, Question question) {
        return lay(
                state,
                QuestionType.of(question),
                question.instructions(),
                QuestionType.optionTexts(question, " - ", NO_THEN_YES));
    }

    public Row lay(String stateText, QuestionType type, String instructions, List<String> optionTexts) {
        String asked = "(" + type.word(YES_NO) + "): " + instructions;
        RowBuilder row = new RowBuilder(tokenizer);
        settings.start.ifPresent(row::appendToken);
        Span foretaste = row.append(
                tokenizer.encode(stateText).size() < settings.foretasteBelow
                        ? "Question to keep in mind while reading " + asked + "\n\n"
                        : "");
        row.limit("instructions", foretaste.length(), FORETASTE_TOKENS);
        row.append("Observation:\n");
        Span state = row.append(stateText);
        Span question = row.append("\n\nMeasurement " + asked + "\nPossible outcomes:");
        row.limit("instructions", question.length(), QUESTION_TOKENS);
        List<Span> options =
                optionTexts.stream().map(text -> row.append("\n* " + text)).toList();
        options.forEach(option -> row.limit("one option", option.length(), settings.optionTokens));
        row.append("\nOutcome:");
        row.limit(
                "question and options",
                row.length() - state.length() - foretaste.length(),
                settings.rowTokens - STATE_RESERVE);
        row.limit("question and state", row.length(), settings.windowTokens());
        // A mean needs at least one token, so an empty state is read as the words before it.
        return row.build(
                type, state.length() > 0 ? state : new Span(foretaste.start(), state.start()), question, options);
    }

    /**
     * The budgets.
     *
     * @param foretasteBelow the question also comes before a state with fewer tokens than this
     * @param start the tokenizer's start token; Qwen has none
     */
    record Settings(int rowTokens, int optionTokens, int foretasteBelow, Optional<String> start) {
        static Settings read(Config config, Config roles) {
            return new Settings(
                    config.get("max_len").size(),
                    config.get("opt_max_tokens").size(),
                    config.get("query_first_max_state").count(0),
                    Optional.of(roles.get("bos_token")).filter(Config::present).map(Tokenizer::textOf));
        }

        int windowTokens() {
            return Math.min(rowTokens, Decoder.LONGEST_ROW);
        }
    }
}
