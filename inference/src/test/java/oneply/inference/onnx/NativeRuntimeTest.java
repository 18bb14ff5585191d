package oneply.inference.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeRuntimeTest {
    @ParameterizedTest
    @CsvSource({
        "Mac OS X, x86_64, no build for Intel Macs, temporary folder",
        "Windows 11, amd64, MSVCP140.dll 14.40, temporary folder",
        "Linux, amd64, temporary folder, MSVCP140"
    })
    void eachSystemGetsItsOwnRemedy(String system, String processor, String remedy, String wrong) {
        assertThat(NativeRuntime.explain(system, processor, new UnsatisfiedLinkError("no library")))
                .contains(system, "no library", remedy)
                .doesNotContain(wrong);
    }
}
