package oneply.download;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.function.LongConsumer;
import oneply.lab.fault.FaultException;

/** One attempt to get the rest of a pinned file. */
record Transfer(Source source, RemoteFile file) {

    /** Appends to {@code partial} until it has the pinned size, and reports its size as it grows. */
    void into(FileChannel partial, LongConsumer size) throws IOException, InterruptedException {
        source.get(partial.size(), (response, body) -> {
            partial.position(accept(response, partial));
            copy(body, partial, size);
        });
    }

    /** Where in the file this response begins. */
    private long accept(HttpResponse<?> response, FileChannel partial) throws IOException {
        int status = response.statusCode();
        String range = response.headers().firstValue("Content-Range").orElse("");
        if (status == 206 && range.startsWith("bytes " + partial.size() + "-")) {
            return partial.size();
        } else if (status == 206 || status == 416) {
            partial.truncate(0);
            throw new IOException("the server did not send the part that was asked for");
        }
        source.requireWhole(response);
        long length = response.headers().firstValueAsLong("Content-Length").orElse(file.bytes());
        if (length != file.bytes()) {
            throw source.refused("it has " + length + " bytes there, not the pinned " + file.bytes());
        }
        partial.truncate(0);
        return 0;
    }

    private void copy(Body body, FileChannel partial, LongConsumer size) throws IOException, InterruptedException {
        long written = partial.position();
        for (List<ByteBuffer> piece = body.next(source.stall()); piece != null; piece = body.next(source.stall())) {
            for (ByteBuffer bytes : piece) {
                written += bytes.remaining();
                if (written > file.bytes()) {
                    partial.truncate(0);
                    throw source.refused("it is longer there than the pinned " + file.bytes() + " bytes");
                }
                write(bytes, partial);
            }
            size.accept(written);
        }
        if (written < file.bytes()) {
            throw new IOException("it ended after " + written + " of " + file.bytes() + " bytes");
        }
    }

    private void write(ByteBuffer bytes, FileChannel partial) throws ClosedByInterruptException {
        try {
            while (bytes.hasRemaining()) {
                partial.write(bytes);
            }
        } catch (ClosedByInterruptException e) {
            throw e;
        } catch (IOException e) {
            throw new FaultException("cannot write " + file.partial() + ": " + e.getMessage(), e);
        }
    }
}
