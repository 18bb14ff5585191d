package oneply.inference.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtSession;

/** The outputs of a pass, left in the runtime's memory so that later passes read them without a copy. */
public final class Held implements AutoCloseable {
    private final OrtSession.Result result;

    Held(OrtSession.Result result) {
        this.result = result;
    }

    public long bytes() {
        long elements = 0;
        for (int i = 0; i < result.size(); i++) {
            elements += ((OnnxTensor) result.get(i)).getInfo().getNumElements();
        }
        return elements * Float.BYTES;
    }

    OnnxTensor get(String output) {
        return (OnnxTensor) result.get(output).orElseThrow();
    }

    @Override
    public void close() {
        result.close();
    }
}
