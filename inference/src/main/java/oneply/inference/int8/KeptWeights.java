package oneply.inference.int8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import oneply.inference.files.Fingerprint;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.lab.fault.NotReadyException;

/**
 * One model's weights in int8, in a folder of their own. The file holds each {@link Group}'s tensors, and then a CRC-32C
 * of them. Its name tells the format and the source, so one that is stale or damaged is simply made again.
 */
public final class KeptWeights {
    /** Raise it with any change to the file, the rounding or the sample questions: each changes the answers. */
    public static final int FORMAT = 1;

    private static final String LOCK = "lock";
    /** A file's lock keeps out other processes only. */
    private static final Object THIS_PROCESS = new Object();

    private final Path folder;
    private final String fingerprint;
    private final Consumer<Function<Graph, Session>> sample;

    /** {@code sample} loads the network into the session that it is given, asks some typical questions, and closes it. */
    public KeptWeights(Path folder, String fingerprint, Consumer<Function<Graph, Session>> sample) {
        this.folder = folder;
        this.fingerprint = fingerprint;
        this.sample = sample;
    }

    /** The graph with its products in int8. The first call quantises, and other processes wait for it. */
    public Session open(Graph graph) {
        Path file = folder.resolve("v" + FORMAT + "-" + source(graph) + ".int8");
        List<Group> groups = Group.of(graph, file);
        synchronized (THIS_PROCESS) {
            try (FileChannel lock = FileChannel.open(
                    Files.createDirectories(folder).resolve(LOCK),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE)) {
                lock.lock();
                if (!whole(file)) {
                    make(file, graph, groups);
                }
                return Session.onAllCores(IntegerProducts.replace(graph, groups));
            } catch (IOException e) {
                throw new NotReadyException("its int8 weights cannot be kept in " + folder + " (" + e
                        + "). They need a byte for each parameter. Make room there, or correct its permissions.");
            }
        }
    }

    /** The fingerprint only samples the weights, so a file that was written since counts as another. */
    private String source(Graph graph) {
        Fingerprint print = new Fingerprint().add(fingerprint);
        graph.products().forEach(product -> {
            Tensor matrix = product.matrix();
            File file = matrix.file().toFile();
            print.add(product.input() + matrix.shape() + matrix.offset() + " " + file.lastModified());
        });
        return print.finish();
    }

    private void make(Path file, Graph graph, List<Group> groups) throws IOException {
        try (Stream<Path> stale = Files.list(folder)) {
            for (Path old : stale.filter(path -> !path.endsWith(LOCK)).toList()) {
                Files.delete(old);
            }
        }
        Activations activations = new Activations();
        sample.accept(same -> activations.watch(graph, groups));
        Path partial = folder.resolve("partial");
        try {
            try (RandomAccessFile out = new RandomAccessFile(partial.toFile(), "rw")) {
                for (Group group : groups) {
                    new Quantiser(group, activations).write(out);
                }
                out.writeInt(checksum(out, out.length()));
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static boolean whole(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) <= Integer.BYTES) {
            return false;
        }
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            return checksum(in, in.length() - Integer.BYTES) == in.readInt();
        }
    }

    /** Of the file's first bytes. It leaves the file just after them. */
    private static int checksum(RandomAccessFile file, long bytes) throws IOException {
        CRC32C sum = new CRC32C();
        byte[] piece = new byte[1 << 16];
        file.seek(0);
        for (long left = bytes; left > 0; left -= piece.length) {
            int count = (int) Math.min(piece.length, left);
            file.readFully(piece, 0, count);
            sum.update(piece, 0, count);
        }
        return (int) sum.getValue();
    }
}
