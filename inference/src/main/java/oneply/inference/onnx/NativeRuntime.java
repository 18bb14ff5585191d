package oneply.inference.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/** The process's one ONNX Runtime, started at first use. */
final class NativeRuntime {
    private static @Nullable OrtEnvironment environment;

    private NativeRuntime() {}

    static synchronized OrtEnvironment get() throws OrtException {
        if (environment == null) {
            try {
                // Its errors reach us as exceptions, so its own log would only say them twice.
                OrtEnvironment started = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
                started.setTelemetry(false);
                environment = started;
            } catch (LinkageError e) {
                throw new NotReadyException("ONNX Runtime cannot start on " + System.getProperty("os.name") + " "
                        + System.getProperty("os.arch") + " (" + e + "). Local models need Linux, Windows on x64 or"
                        + " macOS on Arm, and a temporary folder from which programs may run.");
            }
        }
        return environment;
    }
}
