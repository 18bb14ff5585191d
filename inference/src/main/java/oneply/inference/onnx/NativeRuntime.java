package oneply.inference.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/** The process's one ONNX Runtime, started at first use. */
public final class NativeRuntime {
    /** Its errors reach us as exceptions, so its own log would only say them twice. */
    private static final OrtLoggingLevel LOGGING = OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL;

    private static @Nullable OrtEnvironment environment;
    private static @Nullable String failure;

    private NativeRuntime() {}

    /** Starts it now, so that a machine on which it cannot run is found before a download. */
    public static void start() {
        try {
            get();
        } catch (OrtException e) {
            throw new FaultException("ONNX Runtime cannot start: " + e.getMessage(), e);
        }
    }

    static synchronized OrtEnvironment get() throws OrtException {
        if (environment == null) {
            try {
                OrtEnvironment started = OrtEnvironment.getEnvironment(LOGGING);
                started.setTelemetry(false);
                keepUntilExit();
                environment = started;
            } catch (LinkageError e) {
                // The first failure names the cause. Later ones say only that a class is unusable.
                failure = failure == null
                        ? explain(System.getProperty("os.name"), System.getProperty("os.arch"), e)
                        : failure;
                throw new NotReadyException(failure);
            }
        }
        return environment;
    }

    static String explain(String system, String processor, LinkageError error) {
        boolean x64 = processor.equals("amd64") || processor.equals("x86_64");
        String remedy;
        if (system.startsWith("Mac") && x64) {
            remedy = "It has no build for Intel Macs. On Apple silicon this is an Intel JDK: install one for Arm.";
        } else if (system.startsWith("Windows") && x64) {
            remedy = "It needs MSVCP140.dll 14.40 or later, and Java loads the copy in the JDK's bin folder, which is"
                    + " often older. Install a newer JDK, or Microsoft's Visual C++ Redistributable and then replace that copy.";
        } else {
            remedy = "It needs Linux with glibc, Windows on x64 or macOS on Arm, and a temporary folder from which"
                    + " programs may run: JAVA_OPTS=-Djava.io.tmpdir=DIR names another.";
        }
        return "ONNX Runtime cannot start on " + system + " " + processor + " (" + error + "). " + remedy
                + " A model behind a server needs none of this: see `oneply models add --help`.";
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
