package oneply.inference.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtException;
import org.junit.jupiter.api.Test;

/** From 1.29 on, ONNX Runtime reports to its makers from Linux and macOS, and no call from Java prevents it. */
class RuntimeVersionTest {
    @Test
    void theLoadedLibraryIsTheLastWithoutTelemetry() throws OrtException {
        assertThat(NativeRuntime.get().getVersion()).isEqualTo("1.28.0");
    }
}
