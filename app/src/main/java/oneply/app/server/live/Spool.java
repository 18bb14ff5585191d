package oneply.app.server.live;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import oneply.lab.fault.FaultException;
import oneply.store.files.FileFaults;

/** A temporary file that is written once and sent many times. It goes with its last holder, or with the process. */
public final class Spool implements AutoCloseable {
    private final FileChannel file;
    private final long size;
    private int holders = 1;

    private Spool(FileChannel file) throws IOException {
        this.file = file;
        this.size = file.size();
    }

    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static Spool of(Content content) {
        try {
            FileChannel file =
                    FileChannel.open(Files.createTempFile("oneply-download", null), READ, WRITE, DELETE_ON_CLOSE);
            try {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
                content.writeTo(out);
                out.flush();
                return new Spool(file);
            } catch (IOException | RuntimeException | Error fault) {
                file.close();
                throw fault;
            }
        } catch (IOException e) {
            throw new FaultException(
                    "cannot write a download to the temporary folder: " + FileFaults.reason(e) + ".", e);
        }
    }

    public long size() {
        return size;
    }

    public void copyTo(OutputStream out) throws IOException {
        ByteBuffer piece = ByteBuffer.allocate(1 << 16);
        for (long at = 0; file.read(piece.clear(), at) > 0; at += piece.position()) {
            out.write(piece.array(), 0, piece.position());
        }
    }

    /** Adds a holder, who must close it. False if the file has gone. */
    synchronized boolean hold() {
        holders += holders > 0 ? 1 : 0;
        return holders > 0;
    }

    @Override
    public synchronized void close() {
        try {
            if (--holders == 0) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
