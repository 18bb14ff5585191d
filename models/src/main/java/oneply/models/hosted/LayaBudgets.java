package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Map;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/**
 * laya-serve shortens options and instructions to its token budgets and mostly does not say so. Each request therefore
 * asks for budgets that it cannot fill. A budget only decides where text is cut, so a wide one changes nothing else.
 */
final class LayaBudgets {
    private static final int SERVER_CEILING = 8192;
    /** The server's own words around a question, and around each option. */
    private static final int QUESTION_FRAME = 128;

    private static final int OPTION_FRAME = 12;
    /** An option is cut at 48 tokens whatever the budget. Plain words and squares take two bytes a token or more. */
    private static final int OPTION_BYTES = 96;

    /** The server's other names for its checkpoints, besides their repositories. */
    private static final Map<String, String> ALIASES = Map.of(
            "en", "english",
            "laya", "english",
            "default", "english",
            "ml", "multilingual",
            "multi", "multilingual",
            "typed", "typed-decisions",
            "typed_decisions", "typed-decisions",
            "decisions", "typed-decisions");

    private LayaBudgets() {}

    static void widen(ObjectNode body, Request request) {
        body.put("head_max_len", head(request)).put("max_len", row(request));
    }

    static boolean fits(Request request) {
        return row(request) <= SERVER_CEILING
                && request.questions().stream()
                        .flatMap(question -> Overhead.outcomeTexts(question).stream())
                        .allMatch(option -> Overhead.bytes(option) <= OPTION_BYTES);
    }

    /** Whether the reply admits to a cut state, or to options cut until they read alike. */
    static boolean reportsCut(Question question, JsonNode reply) {
        JsonNode usage = reply.path("usage");
        JsonNode named = usage.path("truncated_questions");
        boolean state = named.isEmpty()
                ? usage.path("truncated").asBoolean()
                : named.valueStream().anyMatch(name -> name.asText().equals(question.name()));
        return state
                || usage.path("options").has(question.name())
                || usage.path("options").has("distinct");
    }

    static @Nullable String checkpoint(JsonNode reply) {
        return Json.text(reply.path("routing").path("model"));
    }

    /** The server ignores a model id that it does not know, and answers with another checkpoint. */
    static void requireCheckpoint(@Nullable String wanted, JsonNode reply) throws BadReplyException {
        String served = checkpoint(reply);
        if (wanted != null && served != null && !canonical(served).equals(canonical(wanted))) {
            throw new BadReplyException("it comes from the checkpoint '" + served + "', not from '" + wanted + "'");
        }
    }

    private static String canonical(String name) {
        String bare = name.strip().toLowerCase(Locale.ROOT).replaceFirst("^(convaiinnovations/)?(laya-)?", "");
        return ALIASES.getOrDefault(bare, bare);
    }

    private static long head(Request request) {
        return request.questions().stream()
                .mapToLong(q -> QUESTION_FRAME
                        + Overhead.bytes(q)
                        + (long) OPTION_FRAME * q.outcomes().size())
                .max()
                .orElse(0);
    }

    private static long row(Request request) {
        return head(request) + Overhead.bytes(request.state()) + OPTION_FRAME;
    }
}
