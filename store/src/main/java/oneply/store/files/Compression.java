package oneply.store.files;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;

/** Recognises compression by a file's first bytes, whatever its name. */
final class Compression {
    private static final int MAGIC_LENGTH = 6;
    private static final Map<String, String> REFUSED = Map.of(
            "504b0304",
            "a zip archive or a spreadsheet. Unpack it, or save it as CSV",
            "d0cf11e0",
            "an Excel workbook. Save it as CSV",
            "425a68",
            "compressed with bzip2. Unpack it first; gzip and zstd are read as they are",
            "fd377a585a",
            "compressed with xz. Unpack it first; gzip and zstd are read as they are",
            "50415231",
            "a Parquet file. Save it as CSV or JSON Lines",
            "53514c697465",
            "an SQLite database. Export its table as CSV",
            "255044462d",
            "a PDF. Copy its text into a plain file",
            "377abcaf",
            "a 7z archive. Unpack it first");

    private Compression() {}

    static InputStream undo(InputStream raw, String name) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, MAGIC_LENGTH);
        byte[] head = in.readNBytes(MAGIC_LENGTH);
        in.unread(head);
        String magic = HexFormat.of().formatHex(head);
        if (magic.startsWith("1f8b")) {
            return new GZIPInputStream(new NeverIdle(in), 1 << 14);
        }
        // Parallel zstd, which Lichess uses, opens with a skippable frame.
        if (magic.startsWith("28b52ffd") || magic.matches("5.2a4d18.*")) {
            try {
                return new ZstdInputStreamNoFinalizer(in);
            } catch (LinkageError e) {
                throw new FaultException(
                        "cannot load the zstd library to read " + name + ". Unpack the file first, or check that the"
                                + " temporary folder is writable.",
                        e);
            }
        }
        REFUSED.forEach((prefix, what) -> {
            if (magic.startsWith(prefix)) {
                throw new BadInputException(name + " is " + what + ".");
            }
        });
        return in;
    }

    /** The JDK looks for a further gzip member only if bytes are available at once, so a pipe could end early. */
    private static final class NeverIdle extends FilterInputStream {
        NeverIdle(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
