package oneply.store.files;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Locale;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Progress;

/** Holds decoded text to the limits of {@link TextFile}, and names the file and line when reading fails. */
final class LimitedText extends Reader {
    /** A binary format shows itself this early. Later zeros are padding, as a crash or a transfer leaves it. */
    private static final int HEAD = 128;

    private final Reader text;
    private final CountingStream raw;
    private final String name;
    private long characters;
    private long lineEnds;
    private long lineLength;
    private long longestLine = TextFile.MAX_LINE_LENGTH;
    private long zeros;
    private char previous;
    private boolean ended;

    LimitedText(Reader text, CountingStream raw, String name) {
        this.text = text;
        this.raw = raw;
        this.name = name;
    }

    void allowLongLines() {
        longestLine = Long.MAX_VALUE;
    }

    long estimateLines(long size) {
        if (ended) {
            return lineEnds + (lineLength > 0 ? 1 : 0);
        }
        return size <= 0 ? Progress.UNKNOWN_TOTAL : (long) ((double) lineEnds * size / raw.count());
    }

    @Override
    public int read(char[] target, int offset, int length) {
        int count;
        try {
            count = text.read(target, offset, length);
        } catch (IOException e) {
            throw damaged(name + " after line " + lineEnds, e);
        }
        ended = count < 0;
        int kept = 0;
        for (int i = offset; i < offset + count; i++) {
            char c = target[i];
            // No text holds a zero, but UTF-16 without a mark has one beside each ASCII character.
            zeros = c == 0 ? zeros + 1 : 0;
            if (zeros > 1 && characters + i - offset < HEAD) {
                throw refusal("%s is not a text file. Give plain text, or text packed with gzip or zstd.", name);
            } else if (zeros > 0) {
                continue;
            }
            target[offset + kept++] = c;
            if (c == '\n' || c == '\r') {
                lineEnds += c == '\n' && previous == '\r' ? 0 : 1;
                lineLength = 0;
            } else if (++lineLength > longestLine) {
                throw refusal(
                        "%s, line %d: longer than the limit of %,d characters. Is this the right file?",
                        name, lineEnds + 1, TextFile.MAX_LINE_LENGTH);
            }
            previous = c;
        }
        characters += Math.max(count, 0);
        checkSize();
        return ended ? -1 : kept;
    }

    private void checkSize() {
        if (characters > TextFile.MAX_CHARACTERS) {
            throw refusal("%s holds more than the limit of %d GB of text. Split it.", name, characters >> 30);
        }
        if (characters > TextFile.ALWAYS_UNPACKED && characters / TextFile.MAX_EXPANSION > raw.count()) {
            throw refusal(
                    "%s unpacks to more than the limit of %d times its size. If that is intended, unpack it first.",
                    name, TextFile.MAX_EXPANSION);
        }
    }

    static BadInputException damaged(String where, IOException e) {
        return new BadInputException(
                "cannot read " + where + ": " + FileFaults.reason(e)
                        + ". The file is cut short or damaged; get a fresh copy.",
                e);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static BadInputException refusal(String format, Object... values) {
        return new BadInputException(String.format(Locale.ROOT, format, values));
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
