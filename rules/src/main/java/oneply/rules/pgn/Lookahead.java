package oneply.rules.pgn;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/** Characters from a reader, with their line number and a view of those to come. Every line break reads as '\n'. */
final class Lookahead {
    static final int END = -1;

    private final Reader source;
    private final char[] chunk = new char[8192];
    private char[] buffer = new char[2 * chunk.length];
    private int next;
    private int filled;
    private boolean afterReturn;
    private boolean ended;
    private long line = 1;

    Lookahead(Reader source) {
        this.source = source;
    }

    long line() {
        return line;
    }

    /** The character {@code distance} past the next one. The buffer grows to the longest distance asked for. */
    int peek(int distance) throws IOException {
        while (next + distance >= filled && !ended) {
            refill();
        }
        return next + distance < filled ? buffer[next + distance] : END;
    }

    boolean sees(int distance, String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            if (peek(distance + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Consumes characters that {@link #peek} has shown to exist. */
    String take(int count) {
        String text = new String(buffer, next, count);
        skip(count);
        return text;
    }

    void skip(int count) {
        for (int end = Math.min(next + count, filled); next < end; next++) {
            line += buffer[next] == '\n' ? 1 : 0;
        }
    }

    /** Stops before the line break. */
    void skipRestOfLine() throws IOException {
        while (peek(0) != END && peek(0) != '\n') {
            skip(1);
        }
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, next, buffer, 0, filled - next);
        filled -= next;
        next = 0;
        if (filled + chunk.length > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        int count = source.read(chunk);
        ended = count < 0;
        for (int i = 0; i < count; i++) {
            if (chunk[i] != '\n' || !afterReturn) {
                buffer[filled++] = chunk[i] == '\r' ? '\n' : chunk[i];
            }
            afterReturn = chunk[i] == '\r';
        }
    }
}
