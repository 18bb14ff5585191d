package oneply.inference.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import oneply.inference.files.FileFaults;
import oneply.inference.files.Tensor;
import oneply.lab.fault.FaultException;
import org.jspecify.annotations.Nullable;

/** A graph that is loaded and can run. Passes may overlap, and its owner keeps closing apart from them. */
public final class Session implements AutoCloseable {
    private final OrtSession session;
    private final Path source;
    private final @Nullable Watcher watcher;

    /** Is told some outputs of every pass, whoever makes it. */
    private record Watcher(Set<String> outputs, BiConsumer<String, float[]> reader) {}

    private Session(OrtSession session, Path source, @Nullable Watcher watcher) {
        this.watcher = watcher;
        this.session = session;
        this.source = source;
    }

    public static Session onAllCores(Graph graph) {
        return open(graph.finished(), Cores.count(), null);
    }

    /** For a few passes only: it widens each weight as it comes to it, and so never holds them all in float32. */
    public static Session watched(Graph graph, Set<String> outputs, BiConsumer<String, float[]> reader) {
        return open(graph.finished(), Cores.count(), new Watcher(outputs, reader));
    }

    public static Session onOneCore(Graph graph) {
        return open(graph.finished(), 1, null);
    }

    /** Every output by its name, flattened. */
    public Function<String, float[]> run(Feed feed) {
        return run(feed, session.getOutputNames());
    }

    public Function<String, float[]> run(Feed feed, Set<String> wanted) {
        try (OrtSession.Result result = pass(feed, wanted)) {
            Map<String, float[]> outputs = new HashMap<>();
            result.forEach(output -> outputs.put(output.getKey(), floats(output.getValue())));
            return name -> Objects.requireNonNull(outputs.get(name), name);
        }
    }

    /** The caller closes the outputs, and does so before this session. */
    public Held hold(Feed feed, Set<String> wanted) {
        return new Held(pass(feed, wanted));
    }

    private OrtSession.Result pass(Feed feed, Set<String> wanted) {
        Map<String, OnnxTensor> created = new HashMap<>();
        try {
            feed.createTensors(NativeRuntime.get(), created);
            Map<String, OnnxTensor> inputs = new HashMap<>(feed.borrowed());
            inputs.putAll(created);
            return watcher == null ? session.run(inputs, wanted) : watchedPass(inputs, wanted, watcher);
        } catch (OrtException e) {
            throw fault("run", source, e);
        } finally {
            OnnxValue.close(created);
        }
    }

    private OrtSession.Result watchedPass(Map<String, OnnxTensor> inputs, Set<String> wanted, Watcher watcher)
            throws OrtException {
        Set<String> all = new HashSet<>(wanted);
        all.addAll(watcher.outputs());
        OrtSession.Result result = session.run(inputs, all);
        watcher.outputs()
                .forEach(name ->
                        watcher.reader().accept(name, floats(result.get(name).orElseThrow())));
        return result;
    }

    private static float[] floats(OnnxValue output) {
        return ((OnnxTensor) output).getFloatBuffer().array();
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw fault("release", source, e);
        }
    }

    /** The runtime reads weights from one folder and follows no link out of it, so links are resolved here. */
    private static Session open(Graph graph, int threads, @Nullable Watcher watcher) {
        Map<Path, Long> bytes = graph.weights().stream()
                .collect(Collectors.groupingBy(Tensor::file, Collectors.summingLong(Tensor::bytes)));
        Path source =
                Collections.max(bytes.entrySet(), Map.Entry.comparingByValue()).getKey();
        Path folder = Objects.requireNonNull(realPath(source).getParent());
        Map<Path, String> fileNames = new HashMap<>();
        for (Path file : bytes.keySet()) {
            Path real = realPath(file);
            if (folder.equals(real.getParent())) {
                fileNames.put(file, folder.relativize(real).toString());
            }
        }
        try {
            OrtEnvironment runtime = NativeRuntime.get();
            try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
                options.addConfigEntry("session.model_external_initializers_file_folder_path", folder.toString());
                options.setIntraOpNumThreads(threads);
                // Idle threads must not spin on cores that another pass or an engine could use.
                options.addConfigEntry("session.intra_op.allow_spinning", "0");
                // Rows differ in length, so a memory plan made for one would serve no other.
                options.setMemoryPatternOptimization(false);
                if (watcher != null) {
                    options.setOptimizationLevel(OrtSession.SessionOptions.OptLevel.NO_OPT);
                }
                return new Session(runtime.createSession(graph.toBytes(fileNames), options), source, watcher);
            }
        } catch (OrtException e) {
            throw fault("load", source, e);
        }
    }

    private static Path realPath(Path file) {
        FileFaults.requireFile(file);
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
    }

    private static FaultException fault(String action, Path source, OrtException cause) {
        return new FaultException("ONNX Runtime could not " + action + " " + source + ": " + cause.getMessage(), cause);
    }
}
