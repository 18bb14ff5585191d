package oneply.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/**
 * Reads UTF-8, and each byte that is not UTF-8 as Latin-1 (with Windows' additions). Deciding byte by byte needs no
 * second pass, and suits files joined from several sources.
 */
final class Utf8ElseLatin1Reader extends Reader {
    private static final Charset WINDOWS_LATIN_1 = Charset.forName("windows-1252");
    private static final int SIZE = 8192;

    private final InputStream in;
    private final CharsetDecoder utf8 = UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(SIZE);
    private final CharBuffer chars = CharBuffer.allocate(SIZE).flip();
    private boolean ended;

    Utf8ElseLatin1Reader(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(target, offset, count);
        return count;
    }

    private void decodeMore() throws IOException {
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
        chars.clear();
        while (utf8.decode(bytes, chars, ended).isError()) {
            chars.put(new String(new byte[] {bytes.get()}, WINDOWS_LATIN_1));
        }
        bytes.compact();
        chars.flip();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
