package oneply.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.GZIPOutputStream;
import oneply.lab.fault.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
    private static final String TEXT = "Réti against Grünfeld\n".repeat(2000);

    private static TextFile open(byte[] bytes) {
        return TextFile.open(new ByteArrayInputStream(bytes), "games.txt", bytes.length);
    }

    private static String read(byte[] bytes) throws IOException {
        try (TextFile file = open(bytes)) {
            StringWriter text = new StringWriter();
            file.transferTo(text);
            return text.toString();
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    @Test
    void everyMarkedEncodingGivesTheSameTextPackedOrNot() throws IOException {
        for (String name : new String[] {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            byte[] bytes = ("\uFEFF" + TEXT).getBytes(Charset.forName(name));
            assertThat(read(bytes)).isEqualTo(TEXT);
            assertThat(read(gzip(bytes))).isEqualTo(TEXT);
            assertThat(read(Zstd.compress(bytes))).isEqualTo(TEXT);
        }
        assertThat(read(TEXT.getBytes(UTF_8))).isEqualTo(TEXT);
    }

    @Test
    void withoutAMarkOtherEncodingsKeepTheirAsciiAndShowWhatIsLost() throws IOException {
        for (String name : new String[] {"ISO-8859-1", "UTF-16LE", "UTF-16BE"}) {
            assertThat(read(TEXT.getBytes(Charset.forName(name)))).isEqualTo(TEXT.replaceAll("[éü]", "\uFFFD"));
        }
    }

    @Test
    void allMembersAndFramesAreRead() throws IOException {
        byte[] bytes = TEXT.getBytes(UTF_8);
        byte[] skippable = HexFormat.of().parseHex("502a4d180400000000000000");
        assertThat(read(join(gzip(bytes), gzip(bytes)))).isEqualTo(TEXT + TEXT);
        assertThat(read(join(skippable, Zstd.compress(bytes), skippable, Zstd.compress(bytes))))
                .isEqualTo(TEXT + TEXT);
    }

    @Test
    void aFileCutShortIsRefused() throws IOException {
        for (byte[] packed : new byte[][] {gzip(TEXT.getBytes(UTF_8)), Zstd.compress(TEXT.getBytes(UTF_8))}) {
            assertThatThrownBy(() -> read(Arrays.copyOf(packed, packed.length - 9)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("games.txt", "cut short");
        }
    }

    @Test
    void theLimitsAreNamed() {
        assertThatThrownBy(() -> read(("a\n" + "x".repeat(TextFile.MAX_LINE_LENGTH + 1)).getBytes(UTF_8)))
                .hasMessageContainingAll("games.txt, line 2", "1,000,000");
        byte[][] frames = new byte[300][];
        Arrays.fill(frames, Zstd.compress("\n".repeat(1 << 20).getBytes(UTF_8)));
        assertThatThrownBy(() -> open(join(frames)).transferTo(Writer.nullWriter()))
                .hasMessageContaining("200 times its size");
    }

    @Test
    void whatIsNotATextFileIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> TextFile.open(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> TextFile.open(folder.resolve("x.csv")))
                .hasMessageContainingAll("x.csv", "no such file");
        assertThatThrownBy(() -> open(new byte[] {'P', 'K', 3, 4, 0})).hasMessageContaining("zip");
        assertThatThrownBy(() -> read(new byte[64])).hasMessageContaining("not a text file");
        assertThatThrownBy(() -> read(HexFormat.of().parseHex("89504e470d0a1a0a0000000d49484452")))
                .hasMessageContaining("not a text file");
    }
}
