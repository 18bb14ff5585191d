package oneply.inference.laya;

import java.util.ArrayList;
import java.util.List;
import oneply.inference.files.Config;
import oneply.inference.network.Layout;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Row;
import oneply.inference.network.RowBuilder;
import oneply.inference.network.Span;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.Question;

/** The row is: start, instruction, separator, a marker and text for each option, separator, state, separator. */
record LayaLayout(Tokenizer tokenizer, Settings settings) implements Layout {
    static final String YES_NO = "noul";

    private static final List<String> NO_THEN_YES =
            List.of("false: no, the statement does not hold", "true: yes, the statement holds");
    private static final int OPTION_TOKENS = 48;
    /** When the options leave the instruction less than this, the makers' code cuts them all to one length. */
    private static final int INSTRUCTION_RESERVE = 16;

    private static final int SHORTEST_CUT_OPTION = 4;
    private static final int SHORTEST_CUT_INSTRUCTION = 8;

    LayaLayout {
        List.of(settings.start, settings.separator, settings.marker).forEach(tokenizer::idOf);
    }

    @Override
    public Row lay(String stateText, Question question) {
        QuestionType type = QuestionType.of(question);
        RowBuilder row = new RowBuilder(tokenizer);
        row.appendToken(settings.start);
        Span instruction = row.append(type.word(YES_NO) + " question: " + unmarked(question.instructions()));
        row.appendToken(settings.separator);
        List<Span> options = new ArrayList<>();
        for (String text : QuestionType.optionTexts(question, ": ", NO_THEN_YES)) {
            Span marker = row.appendToken(settings.marker);
            Span option = row.append(" " + unmarked(text));
            row.limit("one option", option.length(), OPTION_TOKENS);
            options.add(new Span(marker.start(), option.end()));
        }
        row.appendToken(settings.separator);
        Span state = row.append(unmarked(stateText));
        row.appendToken(settings.separator);

        int optionTokens = options.stream().mapToInt(Span::length).sum();
        int optionRoom = settings.headTokens - INSTRUCTION_RESERVE;
        if (options.stream().anyMatch(o -> o.length() > Math.max(SHORTEST_CUT_OPTION, optionRoom / options.size()))) {
            row.limit("options", optionTokens, optionRoom);
        }
        row.limit(
                "instructions",
                instruction.length(),
                Math.max(SHORTEST_CUT_INSTRUCTION, settings.headTokens - optionTokens));
        row.limit("question and state", row.length(), settings.rowTokens);
        return row.build(type, state, instruction, options);
    }

    /** A marker in the text would pass for an option. */
    private String unmarked(String text) {
        return text.replace(settings.marker, " ");
    }

    /**
     * The budgets and the special tokens.
     *
     * @param headTokens the part of a row that the instruction and the options share
     */
    record Settings(int rowTokens, int headTokens, String start, String separator, String marker) {
        /** The roles are the tokenizer's. The encoder's config names another start token, which Laya does not use. */
        static Settings read(Config agent, Config roles) {
            agent.get("option_layout").requireAbsentOr("sequential");
            return new Settings(
                    agent.get("max_len").size(512),
                    agent.get("head_max_len").size(192),
                    Tokenizer.textOf(roles.get("cls_token")),
                    Tokenizer.textOf(roles.get("sep_token")),
                    Tokenizer.textOf(roles.get("mask_token")));
        }
    }
}
