package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.LabelPrompt;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** Chat completions: one question is one user message, and its answer is in the logprobs of the reply's first token. */
final class ChatCodec implements Codec {
    private static final Pattern THOUGHT =
            Pattern.compile("(?i)\\s*([<\\[◁][|\\w:]*(think|thought|reason)|<\\|channel).*", Pattern.DOTALL);

    @Override
    public ObjectNode encode(Request request, @Nullable String modelId) {
        ObjectNode body = Json.object();
        if (modelId != null) {
            body.put("model", modelId);
        }
        body.putArray("messages")
                .addObject()
                .put("role", "user")
                .put("content", prompt(request).message());
        return body.put("logprobs", true);
    }

    @Override
    public List<Answer> answers(Request request, JsonNode reply) throws BadReplyException {
        JsonNode choice = reply.path("choices").path(0);
        if (!choice.isObject()) {
            throw new BadReplyException("it has no \"choices\"");
        }
        JsonNode message = choice.path("message");
        if (Json.text(message.path("refusal")) != null
                || choice.path("finish_reason").asText().equals("content_filter")) {
            return List.of(new Answer.Refusal(HostedModel.REFUSED));
        }
        if (Json.text(message.path("reasoning_content")) != null
                || Json.text(message.path("reasoning")) != null
                || reply.at("/usage/completion_tokens_details/reasoning_tokens").asLong() > 0) {
            throw thinking();
        }
        JsonNode first = choice.at("/logprobs/content/0");
        if (first.has("top_probs")) {
            throw TopTokens.sampled();
        }
        if (first.path("top_logprobs").isEmpty()) {
            throw unlisted(choice);
        }
        TopTokens tokens = TopTokens.read(first.path("top_logprobs"));
        // The token that was drawn is a matter of luck, so the likeliest one is judged.
        if (THOUGHT.matcher(tokens.likeliest()).matches()) {
            throw thinking();
        }
        List<List<String>> labels = prompt(request).labels();
        Answer answer = tokens.answer(labels);
        return List.of(
                answer instanceof Answer.Given given
                                && request.questions().get(0) instanceof Question.Choice options
                                && tokens.spellOut(options.outcomes(), given.choice())
                        ? new Answer.Refusal("it began to write an option out, so its first letter is no label")
                        : answer);
    }

    @Override
    public boolean fits(Request request) {
        return request.questions().stream()
                .allMatch(question -> question.outcomes().size()
                        <= (question instanceof Question.Score ? LabelPrompt.MOST_LEVELS : ChatFields.MOST_OPTIONS));
    }

    @Override
    public Forecast forecast(Request request, ObjectNode body) {
        Forecast usual = Codec.super.forecast(request, body);
        long output = Math.max(
                body.path("max_tokens").asLong(),
                body.path("max_completion_tokens").asLong());
        return new Forecast(
                usual.body(),
                usual.likelyTokens(),
                usual.mostInputTokens(),
                output > 0 ? output : usual.mostOutputTokens());
    }

    @Override
    public Reply.Usage usage(JsonNode reply) {
        JsonNode usage = reply.path("usage");
        return new Reply.Usage(
                Json.count(usage.path("prompt_tokens")), Json.count(usage.path("completion_tokens")), null);
    }

    /** A chat template, with the system message that some add, and the words around the question. */
    @Override
    public Overhead overhead() {
        return new Overhead(40, 20, 3);
    }

    private static LabelPrompt prompt(Request request) {
        return LabelPrompt.of(request.state(), request.questions().get(0), LabelPrompt.LETTERS);
    }

    private static BadReplyException unlisted(JsonNode choice) {
        String text = choice.at("/message/content").asText("");
        if (THOUGHT.matcher(text).matches()) {
            return thinking();
        }
        // Some servers list nothing when they happen to draw half a character, or the end of the turn.
        boolean unlucky = text.equals("\uFFFD")
                || (text.isEmpty() && choice.path("finish_reason").asText().equals("stop"));
        return new BadReplyException(
                "it has no \"choices[0].logprobs.content[0].top_logprobs\", so there are no probabilities to read",
                "Use a server and a model that give logprobs. At a gateway, pin a provider that does.",
                unlucky);
    }

    private static BadReplyException thinking() {
        return new BadReplyException(
                "the model starts by thinking, so its first token is not an answer",
                "Turn thinking off, with the server's --preset or its own switch in \"extra\", or use a model that"
                        + " does not think.",
                false);
    }
}
