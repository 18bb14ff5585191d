package oneply.store.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.HexFormat;
import oneply.lab.fault.BadInputException;

/** Chooses a character set from a byte-order mark, or else from where the zero bytes lie. */
final class Encoding {
    private static final int SAMPLE = 128;

    private Encoding() {}

    static Reader decode(InputStream bytes, String name) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes, SAMPLE);
        byte[] head = in.readNBytes(SAMPLE);
        in.unread(head);
        String mark = HexFormat.of().formatHex(head, 0, Math.min(4, head.length));
        if (mark.equals("fffe0000") || mark.equals("0000feff")) {
            return new InputStreamReader(in, Charset.forName("UTF-32"));
        }
        if (mark.startsWith("fffe") || mark.startsWith("feff")) {
            in.skipNBytes(2);
            return new InputStreamReader(in, mark.startsWith("fffe") ? UTF_16LE : UTF_16BE);
        }
        int evenZeros = zeros(head, 0);
        int oddZeros = zeros(head, 1);
        if (evenZeros + oddZeros == 0) {
            in.skipNBytes(mark.startsWith("efbbbf") ? 3 : 0);
            return new Utf8ElseLatin1Reader(in);
        }
        if (Math.min(evenZeros, oddZeros) == 0 && evenZeros + oddZeros > head.length / 4) {
            return new InputStreamReader(in, evenZeros == 0 ? UTF_16LE : UTF_16BE);
        }
        throw new BadInputException(name + " is not a text file. Give plain text, or text packed with gzip or zstd.");
    }

    private static int zeros(byte[] head, int first) {
        int zeros = 0;
        for (int i = first; i < head.length; i += 2) {
            zeros += head[i] == 0 ? 1 : 0;
        }
        return zeros;
    }
}
