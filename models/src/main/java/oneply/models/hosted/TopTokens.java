package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelPrompt;
import oneply.lab.decision.Unlisted;

/**
 * The likeliest first tokens that a chat server lists, and the answer that they give.
 *
 * @param byText the probability of each text; two tokens may have the same one
 * @param least the smallest probability listed, which no unlisted token can pass
 */
record TopTokens(Map<String, Double> byText, double least) {
    /** How servers write the logarithm of zero, which only a sampler gives. */
    private static final double IMPOSSIBLE = -9999;

    /** Servers work in single precision, or less. */
    private static final double ROUNDING = 1e-6;

    private static final double MOST_TOTAL = 1.02;

    /** Keeps an unlisted label from a tie with the last one listed. */
    private static final double JUST_UNDER = 1 - 1e-9;

    /** A model that answers by label gives a little to the options' own words too. */
    private static final double CLEAR_LEAD = 4;

    /** A sure model lists no other label, and any trace of an option's words would then lead. */
    private static final double TRACE = 0.01;

    static TopTokens read(JsonNode list) throws BadReplyException {
        Map<String, Double> byText = new LinkedHashMap<>();
        double least = 1;
        for (JsonNode entry : list) {
            JsonNode logprob = entry.path("logprob");
            if (!entry.path("token").isTextual() || !(logprob.isNumber() || logprob.isNull())) {
                throw new BadReplyException(
                        "each of its \"top_logprobs\" needs a \"token\" and a number in \"logprob\"");
            }
            if (logprob.isNull() || logprob.asDouble() <= IMPOSSIBLE) {
                throw sampled();
            }
            // StrictMath, since a stored reply must give the same bits when it is read on another machine.
            double p = StrictMath.exp(logprob.asDouble());
            byText.merge(entry.path("token").asText(), p, Double::sum);
            least = Math.min(least, p);
        }
        TopTokens tokens = new TopTokens(byText, least);
        if (tokens.total() > MOST_TOTAL) {
            throw new BadReplyException("the probabilities of its \"top_logprobs\" total more than 1");
        }
        if (list.size() < 2) {
            throw new BadReplyException(
                    "its \"top_logprobs\" list only one token, which says nothing of the other labels",
                    "Use a server that lists the likeliest tokens, as they are before sampling.",
                    false);
        }
        return tokens;
    }

    static BadReplyException sampled() {
        return new BadReplyException(
                "its probabilities were taken after sampling, so they are not the model's own",
                "Have the server give raw logprobs, with no top-k, top-p or grammar applied to them.",
                false);
    }

    String likeliest() {
        return Collections.max(byText.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    Answer answer(List<List<String>> labels) {
        // Some tokenizers put a space before a reply's first word.
        List<Double> bare = listed(labels, "");
        List<Double> spaced = listed(labels, " ");
        List<Double> listed = sum(spaced) > sum(bare) ? spaced : bare;
        double mass = sum(listed);
        if (mass == 0) {
            return new Answer.Refusal("none of its likeliest first tokens is the label of an answer");
        }
        int unlisted = Collections.frequency(listed, 0.0);
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put(LabelPrompt.LABEL_MASS, Math.min(1, mass));
        figures.put(Unlisted.COUNT, (double) unlisted);
        if (unlisted == 0) {
            return given(listed, figures);
        }
        double rest = Math.max(ROUNDING, 1 - total());
        figures.put(Unlisted.BOUND, Math.min(least, rest));
        double share = Math.min(least * JUST_UNDER, rest / unlisted);
        return given(listed.stream().map(p -> p == 0 ? share : p).toList(), figures);
    }

    /**
     * Whether the chosen label is rather the start of another option's key, as N is of Nf3. One token cannot tell, so the
     * rest of the list does: the tokens that can only begin a key, against those that can only be a label.
     */
    boolean spellOut(List<String> keys, int choice) {
        List<String> letters = LabelPrompt.LETTERS.subList(0, keys.size());
        String own = keys.get(choice);
        String label = letters.get(choice);
        if (keys.stream().noneMatch(key -> !key.equals(own) && key.startsWith(label))) {
            return false;
        }
        double asKey = 0;
        double asLabel = 0;
        for (Map.Entry<String, Double> token : byText.entrySet()) {
            String text = token.getKey().strip();
            boolean beginsKey = keys.stream().anyMatch(key -> key.startsWith(text));
            if (letters.contains(text)) {
                asLabel += beginsKey ? 0 : token.getValue();
            } else if (beginsKey && !own.startsWith(text) && !label.equalsIgnoreCase(text)) {
                asKey += token.getValue();
            }
        }
        return asKey > Math.max(TRACE, CLEAR_LEAD * asLabel);
    }

    /** Divided here, since an answer's raw values are taken to total about one. */
    private static Answer given(List<Double> weights, Map<String, Double> figures) {
        double total = sum(weights);
        return Answer.Given.mostLikely(weights.stream().map(p -> p / total).toList())
                .withProvider(figures);
    }

    private List<Double> listed(List<List<String>> labels, String prefix) {
        return labels.stream()
                .map(spellings -> sum(spellings.stream()
                        .map(label -> byText.getOrDefault(prefix + label, 0.0))
                        .toList()))
                .toList();
    }

    private double total() {
        return sum(List.copyOf(byText.values()));
    }

    private static double sum(List<Double> values) {
        return values.stream().reduce(0.0, Double::sum);
    }
}
