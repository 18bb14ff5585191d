package oneply.inference.network;

import java.util.function.Function;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.lab.decision.Precision;

/** A checkpoint whose configs and tensor shapes agree, and of which nothing large has been read. */
public interface Blueprint {
    int windowTokens();

    long weightBytes(Precision precision);

    String fingerprint();

    Layout readLayout();

    /** The function opens the graph that holds nearly all of the weights, and so decides their precision. */
    Network loadNetwork(Function<Graph, Session> sessions);
}
