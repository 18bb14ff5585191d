package oneply.inference.language;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.inference.decoder.Decoder;
import oneply.inference.decoder.LoadedDecoder;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.files.Tensor;
import oneply.inference.network.Network;
import oneply.inference.network.Row;
import oneply.inference.network.Softmax;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelPrompt;

/** A language model, loaded. It gives the logits of a reply's first token, and writes nothing. */
final class LanguageNetwork implements Network {
    private final LoadedDecoder decoder;
    private final EmbeddingTable head;

    LanguageNetwork(Decoder decoder, Tensor head, Function<Graph, Session> sessions) {
        this.decoder = new LoadedDecoder(
                decoder, sessions, tokens -> new Feed().indexes(LanguageShape.LAST, IntStream.empty()));
        this.head = new EmbeddingTable(head);
    }

    @Override
    public Answer.Given answer(Row row, double alpha) {
        // The template's opening is in every row, and a state in those of all its questions.
        List<Integer> cuts = Stream.of(row.state().start(), row.state().end())
                .filter(cut -> cut > 0)
                .distinct()
                .toList();
        Feed last = new Feed().indexes(LanguageShape.LAST, IntStream.of(-1));
        Function<String, float[]> read =
                decoder.read(row.ids(), cuts, last, Set.of(LanguageShape.LOGITS, LanguageShape.STATE));
        float[] all = read.apply(LanguageShape.LOGITS);
        // The labels' logits are the answer, so they come from the makers' own weights at every precision.
        row.labels().stream().flatMap(List::stream).forEach(id -> all[id] = logit(id, read.apply(LanguageShape.STATE)));
        List<Double> logits = row.labels().stream()
                .map(ids -> logSum(() -> ids.stream().mapToDouble(id -> all[id])))
                .toList();
        double labels = logSum(() -> logits.stream().mapToDouble(Double::doubleValue));
        double vocabulary = logSum(() -> IntStream.range(0, all.length).mapToDouble(id -> all[id]));
        Softmax.requireFinite(vocabulary);
        return Softmax.answer(logits, 1)
                .withProvider(Map.of(LabelPrompt.LABEL_MASS, Math.min(1, Math.exp(labels - vocabulary))));
    }

    @Override
    public void close() {
        decoder.close();
        head.close();
    }

    private float logit(int token, float[] state) {
        float[] weights = head.lookUp(List.of(token));
        return (float) IntStream.range(0, state.length)
                .mapToDouble(i -> (double) weights[i] * state[i])
                .sum();
    }

    /** The logit that has the probability of all these together. */
    private static double logSum(Supplier<DoubleStream> logits) {
        double top = logits.get().max().orElseThrow();
        return top + Math.log(logits.get().map(logit -> Math.exp(logit - top)).sum());
    }
}
