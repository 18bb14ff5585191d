package oneply.inference.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Where a row-major array lies in a file. Slicing and reshaping read nothing. */
public record Tensor(Path file, DataType type, List<Long> shape, long offset) {

    public long elements() {
        return shape.stream().reduce(1L, Math::multiplyExact);
    }

    public long bytes() {
        return elements() * type.bytes();
    }

    public Tensor reshaped(long... dimensions) {
        Tensor view = new Tensor(file, type, Arrays.stream(dimensions).boxed().toList(), offset);
        if (view.elements() != elements()) {
            throw new IllegalArgumentException(shape + " cannot become " + view.shape);
        }
        return view;
    }

    /** A run along the first axis. */
    public Tensor rows(long first, long count) {
        Objects.checkFromIndexSize(first, count, shape.get(0));
        List<Long> sliced = new ArrayList<>(shape);
        sliced.set(0, count);
        return new Tensor(file, type, List.copyOf(sliced), offset + first * (bytes() / shape.get(0)));
    }

    /** One of several equal runs along the first axis. */
    public Tensor part(int index, int parts) {
        long count = shape.get(0) / parts;
        return rows(index * count, count);
    }

    public byte[] stored() {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            return stored(in);
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
    }

    public float[] floats() {
        FloatBuffer values = FloatBuffer.allocate(Math.toIntExact(elements()));
        type.decode(stored(), values);
        return values.array();
    }

    byte[] stored(RandomAccessFile in) throws IOException {
        byte[] stored = new byte[Math.toIntExact(bytes())];
        in.seek(offset);
        in.readFully(stored);
        return stored;
    }
}
