package oneply.inference.laya;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.network.Network;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Row;
import oneply.inference.network.Softmax;
import oneply.inference.network.Span;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Session;
import oneply.lab.decision.Answer;

/** Laya, loaded. It gives no prediction set and no abstain flag. */
record LayaNetwork(Session session, EmbeddingTable embeddings, Encoder encoder, Temperatures temperatures)
        implements Network {

    @Override
    public Answer.Given answer(Row row, double alpha) {
        Feed feed = encoder.feed(embeddings.lookUp(row.ids()), row.length())
                .indexes(Head.TYPE, IntStream.of(row.type().ordinal()))
                .indexes(Head.MARKERS, row.options().stream().mapToInt(Span::start));
        float[] logits = session.run(feed).apply(Head.LOGITS);
        Answer.Given answer = Softmax.answer(
                IntStream.range(0, logits.length)
                        .mapToObj(i -> (double) logits[i])
                        .toList(),
                temperatures.of(row.type(), logits.length));
        Map<String, Double> figures = new TreeMap<>();
        figures.put(
                "confidence",
                row.type() == QuestionType.YES_NO ? answer.confidence() : sharpness(answer.probabilities()));
        if (row.type() == QuestionType.SCORE) {
            figures.put("score", Softmax.meanLevel(answer));
        }
        return answer.withProvider(figures);
    }

    @Override
    public void close() {
        session.close();
        embeddings.close();
    }

    /** What the makers call confidence: one less the entropy as a share of its maximum. */
    private static double sharpness(List<Double> probabilities) {
        double entropy = -probabilities.stream()
                .filter(p -> p > 0)
                .mapToDouble(p -> p * Math.log(p))
                .sum();
        return probabilities.size() == 1 ? 1 : Math.max(0, 1 - entropy / Math.log(probabilities.size()));
    }
}
