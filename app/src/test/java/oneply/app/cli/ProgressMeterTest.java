package oneply.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import org.junit.jupiter.api.Test;

class ProgressMeterTest {
    @Test
    void theEnginesScoringDoesNotPassForTheRunsOwnProgress() {
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new BufferedReader(Reader.nullReader()),
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(err),
                true,
                false);
        try (ProgressMeter meter = terminal.progress("Progress")) {
            meter.preparing(5, 5);
            meter.update(1, 4);
        }
        assertThat(err.toString()).containsPattern("Scoring 100%.* 5/5").containsPattern("Progress +25%.* 1/4");
    }
}
