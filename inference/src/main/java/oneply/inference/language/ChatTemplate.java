package oneply.inference.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.inference.files.Config;
import oneply.inference.files.FileFaults;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.fault.NotReadyException;

/** A model's own chat template, as its makers wrote it. */
record ChatTemplate(Path file, String source, Map<String, String> specialTokens) {
    private static final String MARK = "\uE000message\uE001";
    private static final String PADDING = " \n";

    /** Has what a template might escape or fold. */
    private static final String SAMPLE = "8 r  N\n\nQuestion: \"it's\" <A> & b.";

    /**
     * The text around one user message, with the reply begun and thinking off.
     *
     * @param trims whether the template strips the white space around a message
     */
    record Frame(String opening, String closing, boolean trims) {
        String upTo(String start) {
            return opening + (trims ? start.stripLeading() : start);
        }

        String around(String message) {
            return upTo(message) + closing;
        }
    }

    static ChatTemplate read(Function<String, Path> files) {
        Config roles = Config.read(files.apply("tokenizer_config.json"));
        Map<String, String> tokens = new HashMap<>();
        for (String role : List.of("bos_token", "eos_token", "pad_token", "unk_token")) {
            if (roles.get(role).present()) {
                tokens.put(role, Tokenizer.textOf(roles.get(role)));
            }
        }
        Path own = files.apply("chat_template.jinja");
        if (!Files.exists(own)) {
            return new ChatTemplate(roles.file(), within(roles), tokens);
        }
        FileFaults.requireFile(own);
        try {
            // An editor may have added a byte order mark, which the model would read as text.
            return new ChatTemplate(own, Files.readString(own).replaceFirst("^\uFEFF", ""), tokens);
        } catch (IOException e) {
            throw FileFaults.unreadable(own, e);
        }
    }

    /** Renders a stand-in, so that no user's text ever meets the template language. */
    Frame frame() {
        String text = render(PADDING + MARK);
        int at = text.indexOf(MARK);
        if (at < 0 || at != text.lastIndexOf(MARK)) {
            throw unusable("does not show a user's message exactly once");
        }
        boolean trims = !text.startsWith(PADDING, at - PADDING.length());
        String closing = text.substring(at + MARK.length());
        if (closing.lastIndexOf("<think>") > closing.lastIndexOf("</think>")) {
            throw new NotReadyException(
                    file + " has a chat template that starts every reply by thinking, so the first"
                            + " token is no answer. Use the model's instruct version, or one whose thinking can be switched off.");
        }
        Frame frame = new Frame(text.substring(0, trims ? at : at - PADDING.length()), closing, trims);
        if (!frame.around(SAMPLE).equals(render(SAMPLE))) {
            throw unusable("rewrites a user's message");
        }
        return frame;
    }

    private String render(String message) {
        Map<String, Object> variables = new HashMap<>(specialTokens);
        variables.put("messages", List.of(Map.of("role", "user", "content", message)));
        variables.put("add_generation_prompt", true);
        variables.put("enable_thinking", false);
        try {
            return Jinja.render(source, variables);
        } catch (IllegalArgumentException e) {
            throw unusable("cannot be rendered here (" + e.getMessage() + ")");
        }
    }

    /** One template, or a list of named ones. */
    private static String within(Config roles) {
        Config template = roles.get("chat_template");
        if (template.isText()) {
            return template.text();
        }
        return template.items().stream()
                .filter(named -> named.get("name").text().equals("default"))
                .findFirst()
                .orElseThrow(() -> new NotReadyException(roles.file()
                        + " has no chat template, and no chat_template.jinja lies beside it. This is probably a base"
                        + " model: use its instruct or chat version."))
                .get("template")
                .text();
    }

    private NotReadyException unusable(String problem) {
        return new NotReadyException(
                file + " has a chat template that " + problem + ". " + LanguageShape.SERVE_INSTEAD);
    }
}
