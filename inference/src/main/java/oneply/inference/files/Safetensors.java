package oneply.inference.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The header of a safetensors file, checked against the file's length. */
public final class Safetensors {
    private final Path file;
    private final Config header;
    private final long dataStart;
    private final long dataBytes;
    private final Set<String> taken = new HashSet<>();

    private Safetensors(Path file, Config header, long dataStart, long dataBytes) {
        this.file = file;
        this.header = header;
        this.dataStart = dataStart;
        this.dataBytes = dataBytes;
    }

    public static Safetensors open(Path file) {
        long size = FileFaults.requireFile(file);
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            long length = size < Long.BYTES ? -1 : Long.reverseBytes(in.readLong());
            if (length < 2 || length > Math.min(Config.MOST_BYTES, size - Long.BYTES)) {
                throw FileFaults.damaged(file, "is cut short, or is no safetensors file (a Git LFS pointer, perhaps)");
            }
            byte[] json = new byte[(int) length];
            in.readFully(json);
            long start = Long.BYTES + length;
            Safetensors opened = new Safetensors(file, Config.parse(file, json), start, size - start);
            opened.requireTiling();
            return opened;
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
    }

    public Path file() {
        return file;
    }

    public List<String> names() {
        return header.names().stream()
                .filter(name -> !name.equals("__metadata__"))
                .toList();
    }

    /** A tensor that must have the shape that the checkpoint's config implies. */
    public Tensor take(String name, long... shape) {
        Config entry = header.get(name);
        if (!entry.present()) {
            throw FileFaults.damaged(file, "lacks the tensor " + name + ", which the checkpoint's config calls for");
        }
        List<Long> wanted = Arrays.stream(shape).boxed().toList();
        List<Long> found = entry.get("shape").items().stream()
                .map(size -> (long) size.count())
                .toList();
        if (!found.equals(wanted)) {
            throw FileFaults.damaged(
                    file, "has " + name + " in the shape " + found + ", but the checkpoint's config implies " + wanted);
        }
        DataType type = Arrays.stream(DataType.values())
                .filter(known ->
                        known.real() && known.name().equals(entry.get("dtype").text()))
                .findFirst()
                .orElseThrow(entry.get("dtype")::unsupported);
        Extent extent = extent(name);
        if (wanted.stream().mapToDouble(size -> size).reduce(type.bytes(), (a, b) -> a * b)
                != (double) (extent.end - extent.begin)) {
            throw FileFaults.damaged(file, "gives " + name + " more or fewer bytes than its shape needs");
        }
        taken.add(name);
        return new Tensor(file, type, wanted, dataStart + extent.begin);
    }

    /** A tensor that nothing took means that the config describes another network than the one that was trained. */
    public void requireAllTaken(String... exceptPrefixes) {
        requireTaken(name -> Arrays.stream(exceptPrefixes).noneMatch(name::startsWith));
    }

    /** As {@link #requireAllTaken}, for some of the tensors. */
    public void requireTaken(Predicate<String> among) {
        for (String name : names()) {
            if (!taken.contains(name) && among.test(name)) {
                throw FileFaults.damaged(file, "holds " + name + ", for which the checkpoint's config has no place");
            }
        }
    }

    /** Every tensor's place in the file, in the file's order. */
    List<Extent> extents() {
        return names().stream()
                .map(this::extent)
                .sorted(Comparator.comparingLong(Extent::begin).thenComparingLong(Extent::end))
                .toList();
    }

    long dataStart() {
        return dataStart;
    }

    private Extent extent(String name) {
        List<Config> offsets = header.get(name).get("data_offsets").items(2);
        long begin = offsets.get(0).whole(0, Long.MAX_VALUE / 2);
        return new Extent(begin, offsets.get(1).whole(begin, Long.MAX_VALUE / 2));
    }

    private void requireTiling() {
        long end = 0;
        for (Extent extent : extents()) {
            if (extent.begin != end) {
                throw FileFaults.damaged(file, "has tensors that overlap or leave gaps");
            }
            end = extent.end;
        }
        if (end != dataBytes) {
            throw FileFaults.damaged(
                    file,
                    (end > dataBytes ? "is cut short" : "is too long") + ": it has " + (dataStart + dataBytes)
                            + " bytes, and its header calls for " + (dataStart + end));
        }
    }

    /** Bytes counted from the end of the header. */
    record Extent(long begin, long end) {}
}
