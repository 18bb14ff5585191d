package oneply.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output, which ends the command quietly when its reader has left, as in {@code oneply ... | head}. */
final class StandardOutput extends OutputStream {
    private final OutputStream stream = new FileOutputStream(FileDescriptor.out);
    private boolean readerLeft;

    /** Unchecked, so that it passes through a {@code PrintWriter}. */
    static final class ReaderLeft extends RuntimeException {
        ReaderLeft() {
            super("standard output was closed");
        }
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            if (!readerLeft) {
                stream.write(bytes, offset, length);
            }
        } catch (IOException e) {
            // The JDK gives the system's message and no error number.
            readerLeft = String.valueOf(e.getMessage()).contains("pipe");
            if (readerLeft) {
                throw new ReaderLeft();
            }
            throw e;
        }
    }
}
