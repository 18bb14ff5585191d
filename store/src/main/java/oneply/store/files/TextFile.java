package oneply.store.files;

import static java.util.Objects.requireNonNullElse;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.OneplyException;
import oneply.lab.run.Progress;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Streams a user's text file. Gzip and zstd are recognised by content. The text is UTF-8 unless a byte-order mark says
 * otherwise; positions and moves are ASCII, so they survive any other guess. Every failure, on opening or later, is an
 * {@link OneplyException} that names the file.
 */
public final class TextFile extends BufferedReader {
    public static final int MAX_LINE_LENGTH = 1_000_000;
    public static final long MAX_CHARACTERS = 16L << 30;
    /** Past {@link #ALWAYS_UNPACKED}, text may be this many times its compressed size. Real files reach about 10. */
    static final int MAX_EXPANSION = 200;

    static final long ALWAYS_UNPACKED = 256L << 20;

    private final LimitedText text;
    private final String name;
    private final long size;

    private TextFile(LimitedText text, String name, long size) {
        super(text);
        this.text = text;
        this.name = name;
        this.size = size;
    }

    public static TextFile open(Path file) {
        return open(file, file.toString());
    }

    /** Opens a file that messages call by another name, as an upload is known by the name its sender gave it. */
    public static TextFile open(Path file, String name) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(name + " is a folder. Name a file in it.");
        }
        try {
            long size = Files.size(file);
            return open(Files.newInputStream(file), name, size);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + name + ": " + FileFaults.reason(e) + ".", e);
        }
    }

    /** Takes over a stream of {@code size} bytes; the size is zero or less if it is unknown. */
    public static TextFile open(InputStream bytes, String name, long size) {
        CountingStream raw = new CountingStream(bytes);
        InputStream outermost = raw;
        OneplyException fault;
        try {
            outermost = Compression.undo(raw, name);
            return new TextFile(new LimitedText(decode(outermost), raw, name), name, size);
        } catch (IOException e) {
            fault = LimitedText.damaged(name, e);
        } catch (OneplyException e) {
            fault = e;
        }
        try {
            outermost.close();
        } catch (IOException e) {
            fault.addSuppressed(e);
        }
        throw fault;
    }

    private static Reader decode(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get();
        return new InputStreamReader(marked, requireNonNullElse(marked.getBOMCharsetName(), "UTF-8"));
    }

    /** For a reader that does not hold a line whole. */
    public void allowLongLines() {
        text.allowLongLines();
    }

    public String name() {
        return name;
    }

    /** The number of lines, judged from the part read so far, or {@link Progress#UNKNOWN_TOTAL}. */
    public long estimateLines() {
        return text.estimateLines(size);
    }

    @Override
    public void close() {
        text.close();
    }
}
