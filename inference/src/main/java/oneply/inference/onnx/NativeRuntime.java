package oneply.inference.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/** The process's one ONNX Runtime, started at first use. */
final class NativeRuntime {
    /** Its errors reach us as exceptions, so its own log would only say them twice. */
    private static final OrtLoggingLevel LOGGING = OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL;

    private static @Nullable OrtEnvironment environment;

    private NativeRuntime() {}

    static synchronized OrtEnvironment get() throws OrtException {
        if (environment == null) {
            try {
                OrtEnvironment started = OrtEnvironment.getEnvironment(LOGGING);
                started.setTelemetry(false);
                keepUntilExit();
                environment = started;
            } catch (LinkageError e) {
                throw new NotReadyException("ONNX Runtime cannot start on " + System.getProperty("os.name") + " "
                        + System.getProperty("os.arch") + " (" + e + "). Local models need Linux, Windows on x64 or"
                        + " macOS on Arm, and a temporary folder from which programs may run.");
            }
        }
        return environment;
    }

    /**
     * The library's shutdown hook frees the native environment, even under a pass that a run is finishing after Ctrl-C.
     * The environment counts its references, so one more keeps it alive. Only a private method gives one.
     */
    private static void keepUntilExit() {
        try {
            Field api = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("ortApiHandle");
            Method create = OrtEnvironment.class.getDeclaredMethod("createHandle", long.class, int.class, String.class);
            api.setAccessible(true);
            create.setAccessible(true);
            create.invoke(null, api.getLong(null), LOGGING.getValue(), OrtEnvironment.DEFAULT_NAME);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this is not the pinned version of ONNX Runtime", e);
        }
    }
}
