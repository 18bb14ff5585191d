package oneply.inference.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.FloatBuffer;
import java.util.List;

/** Reads only the rows that a prompt uses, so the largest tensor of a model never takes up memory. */
public final class EmbeddingTable implements AutoCloseable {
    private final Tensor table;
    /** Not a channel, which an interrupt would close for every thread. */
    private final RandomAccessFile in;

    public EmbeddingTable(Tensor table) {
        this.table = table;
        try {
            in = new RandomAccessFile(table.file().toFile(), "r");
        } catch (IOException e) {
            throw FileFaults.unreadable(table.file(), e);
        }
    }

    public synchronized float[] lookUp(List<Integer> ids) {
        FloatBuffer rows =
                FloatBuffer.allocate(Math.toIntExact(ids.size() * table.shape().get(1)));
        try {
            for (int id : ids) {
                table.type().decode(table.rows(id, 1).stored(in), rows);
            }
        } catch (IOException e) {
            throw FileFaults.damaged(table.file(), "has changed or gone since the model was loaded");
        }
        return rows.array();
    }

    @Override
    public synchronized void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw FileFaults.unreadable(table.file(), e);
        }
    }
}
