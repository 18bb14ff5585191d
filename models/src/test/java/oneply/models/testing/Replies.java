package oneply.models.testing;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;

/** Writes an honest reply in a server's dialect. */
record Replies(Asked asked, List<Answer> answers, String version) {
    static final double OPENROUTER_USD_PER_TOKEN = 0.05e-6;

    ObjectNode write() {
        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        switch (asked.dialect().format()) {
            case DECISIONS -> decisions(reply);
            case SYSTEM_ONE -> systemOne(reply);
            case VEGA -> vega(reply);
            case CHAT -> chat(reply);
        }
        return reply;
    }

    private void decisions(ObjectNode reply) {
        ArrayNode list = reply.put("model", version).putArray("answers");
        for (int q = 0; q < answers.size(); q++) {
            ObjectNode answer = list.addObject().put("name", question(q).name());
            if (answers.get(q) instanceof Answer.Refusal) {
                answer.put("type", "refusal");
                continue;
            }
            Told told = told(q);
            if (question(q) instanceof Question.YesNo) {
                answer.put("type", "predicate")
                        .put("probability", told.probabilities().get(1));
                continue;
            }
            ArrayNode entries = answer.put("confidence", told.confidence()).putArray("probabilities");
            for (int i = 0; i < told.probabilities().size(); i++) {
                ObjectNode entry = entries.addObject()
                        .put("probability", told.probabilities().get(i));
                if (question(q) instanceof Question.Score score) {
                    entry.put("value", i).put("label", score.levels().get(i));
                } else {
                    entry.put("value", told.key(i));
                }
            }
            pick(answer, told);
        }
        ObjectNode usage = reply.putObject("usage")
                .put("input_tokens", asked.inputTokens())
                .put("output_tokens", 0)
                .put("total_tokens", asked.inputTokens());
        usage.putObject("input_tokens_details").put("cached_tokens", 0).put("cache_write_tokens", 0);
        usage.putObject("output_tokens_details").put("reasoning_tokens", 0);
    }

    private void systemOne(ObjectNode reply) {
        ObjectNode byName = reply.put("model", version).putObject("answers");
        int outcomes = 0;
        for (int q = 0; q < answers.size(); q++) {
            Told told = told(q);
            outcomes += told.probabilities().size();
            ObjectNode answer = byName.putObject(question(q).name());
            if (question(q) instanceof Question.YesNo) {
                answer.put("type", "noul").put("noul", told.probabilities().get(1));
                continue;
            }
            pick(answer.put("confidence", told.confidence()), told);
            ObjectNode probabilities = answer.putObject("probabilities");
            List<Integer> order = new ArrayList<>(
                    IntStream.range(0, told.probabilities().size()).boxed().toList());
            Collections.shuffle(order);
            order.forEach(
                    i -> probabilities.put(told.key(i), told.probabilities().get(i)));
            if (question(q) instanceof Question.Score score) {
                ObjectNode legend = answer.putObject("legend");
                order.forEach(i -> legend.put(told.key(i), score.levels().get(i)));
            }
            if (asked.dialect() == Dialect.SGLANG) {
                answer.put("x_label_mass", 0.97);
            } else if (asked.dialect() == Dialect.VLLM) {
                reply.withObjectProperty("diagnostics")
                        .putObject(question(q).name())
                        .put("label_mass", 0.97);
            }
        }
        ObjectNode usage = reply.putObject("usage")
                .put("input_tokens", asked.inputTokens())
                .put("output_tokens", 10 * outcomes);
        if (asked.dialect() == Dialect.OPENROUTER) {
            reply.put("id", "gen-1").put("provider", "TypeSafe");
            usage.put("cost", asked.inputTokens() * OPENROUTER_USD_PER_TOKEN);
        } else if (asked.dialect() == Dialect.LAYA_SERVE) {
            reply.put("model", "laya-rl-agent").putObject("routing").put("model", version);
            ArrayNode cut = usage.putArray("truncated_questions");
            asked.request().questions().stream()
                    .filter(asked::overLayaBudget)
                    .map(Question::name)
                    .forEach(cut::add);
            usage.put("truncated", !cut.isEmpty());
        }
    }

    private void vega(ObjectNode reply) {
        ObjectNode byName = reply.putObject("answers");
        boolean calibrated =
                List.of("0.1", "0.05").contains(asked.body().path("alpha").asText("0.1"));
        for (int q = 0; q < answers.size(); q++) {
            Told told = told(q);
            boolean yesNo = question(q) instanceof Question.YesNo;
            boolean choice = question(q) instanceof Question.Choice;
            ObjectNode answer = byName.putObject(question(q).name())
                    .put("confidence", told.top())
                    .put("abstain", told.top() < 0.596);
            ObjectNode probs = answer.putObject("probs");
            ArrayNode set = answer.putArray("prediction_set");
            for (int i = 0; i < told.probabilities().size(); i++) {
                probs.put(
                        yesNo ? List.of("False", "True").get(i) : told.key(i),
                        told.probabilities().get(i));
                if (told.probabilities().get(i) >= Math.min(told.top(), 0.2524)) {
                    set.add(yesNo ? set.booleanNode(i == 1) : choice ? set.textNode(told.key(i)) : set.numberNode(i));
                }
            }
            if (!calibrated) {
                answer.putNull("prediction_set");
            }
            if (yesNo) {
                answer.put("boolean", told.probabilities().get(1));
            } else if (choice) {
                answer.put("choice", told.key(told.choice()));
            } else {
                answer.put("score", told.choice()).put("expected_score", told.meanLevel());
            }
        }
        reply.put("latency_ms", 88.0)
                .put("n_tokens", asked.request().state().length() / 2)
                .put("views", 1);
        reply.putObject("audit")
                .put("reader", "a-reader")
                .put("vegaml", version)
                .put("engine_sha256", "0f".repeat(32));
    }

    /** The labels hold nine tenths of the probability, and the token that is drawn is never one of them. */
    private void chat(ObjectNode reply) {
        List<Double> probabilities = ((Answer.Given) answers.get(0)).probabilities();
        Map<String, Double> tokens = new HashMap<>(Map.of("The", 0.09));
        for (int i = 0; i < probabilities.size(); i++) {
            String label = question(0) instanceof Question.Choice
                    ? Character.toString('A' + i)
                    : question(0).outcomes().get(i);
            tokens.put(label, Math.max(1e-12, 0.9 * probabilities.get(i)));
        }
        ObjectNode choice =
                reply.put("model", version).putArray("choices").addObject().put("finish_reason", "length");
        choice.putObject("message").put("role", "assistant").put("content", "The");
        ArrayNode list = choice.putObject("logprobs")
                .putArray("content")
                .addObject()
                .put("token", "The")
                .putArray("top_logprobs");
        tokens.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(asked.body().path("top_logprobs").asInt())
                .forEach(token ->
                        list.addObject().put("token", token.getKey()).put("logprob", Math.log(token.getValue())));
        reply.putObject("usage").put("prompt_tokens", asked.inputTokens()).put("completion_tokens", 1);
    }

    private static void pick(ObjectNode answer, Told told) {
        if (told.question() instanceof Question.Choice) {
            answer.put("type", "choice").put("choice", told.key(told.choice()));
        } else {
            answer.put("type", "score").put("score", told.meanLevel());
        }
    }

    private Question question(int index) {
        return asked.request().questions().get(index);
    }

    private Told told(int index) {
        return Told.rounded(asked.dialect(), question(index), (Answer.Given) answers.get(index));
    }
}
