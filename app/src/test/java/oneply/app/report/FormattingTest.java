package oneply.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormattingTest {
    @Test
    void roundingNeverFlattersToAllOrNothing() {
        assertThat(Arrays.asList(0.99996, 1.0, 0.00004, 0.0, 0.35, null).stream()
                        .map(Numbers::percent))
                .containsExactly(">99.9%", "100.0%", "<0.1%", "0.0%", "35.0%", "-");
        assertThat(Numbers.fixed(-0.0001, 2)).isEqualTo("0.00");
        assertThat(Numbers.signed(3.14, 1)).isEqualTo("+3.1");
        assertThat(Numbers.pValue(0.0)).isEqualTo("<0.001");
        assertThat(Numbers.dollars(0.0000421)).isEqualTo("$0.0000421");
    }

    @Test
    void textStaysTextInMarkdown() {
        assertThat(Prose.markdown("<b>*a*</b> [x](http://y) |\n# `z`"))
                .isEqualTo("&lt;b&gt;\\*a\\*&lt;/b&gt; \\[x\\](http\\://y) \\| \\# \\`z\\`");
        assertThat(Prose.markdown("1. first")).isEqualTo("1\\. first");
        assertThat(Prose.markdown("Qh7#")).isEqualTo("Qh7#");
    }

    @Test
    void tablesAlignAndLongTextWraps() {
        Table table = new Table("name", "n").numeric(1).row("a|b", "100");
        assertThat(table.text()).isEqualTo("name    n\na|b   100");
        assertThat(table.markdown()).isEqualTo("| name | n |\n| --- | --: |\n| a\\|b | 100 |");
        assertThat(Prose.wrap("Note: ", "word ".repeat(30) + "x".repeat(150)).lines())
                .hasSize(4)
                .allMatch(line -> line.length() <= Prose.WIDTH);
    }

    @Test
    void noTextBecomesAFormulaAndNumbersStayNumbers() throws IOException {
        StringWriter out = new StringWriter();
        new CsvRows(out, List.of("h"))
                .write(
                        Arrays.asList("=1+1", " @a", "-x", "+1", "ok", -2.5, 1e-7, null),
                        new CsvRows.Source("r", "=label", null, null));
        assertThat(out.toString().replace("\"", ""))
                .isEqualTo(
                        "h,run,model,format,label,prompt,recorded\r\n'=1+1,' @a,'-x,'+1,ok,-2.5,0.0000001,,r,,,'=label,,0\r\n");
    }
}
