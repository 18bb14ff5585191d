package oneply.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsentsTest {
    private static final Offer OFFER = new Offer("net", "somewhere", "r1", "MIT", 5);

    @TempDir
    Path home;

    private Consents at(long second) {
        return new Consents(home, Clock.fixed(Instant.ofEpochSecond(second), ZoneOffset.UTC));
    }

    @Test
    void holdsOnlyForTheTermsAgreedTo() throws Exception {
        assertThatThrownBy(() -> at(0).require(OFFER, "Ask.")).isInstanceOf(NotReadyException.class);
        at(1).give(OFFER);
        at(2).give(OFFER);
        assertThat(at(3).find(OFFER)).contains(new Consents.Consent(OFFER, "1970-01-01T00:00:01Z"));
        assertThat(at(3).find(new Offer("net", "somewhere", "r2", "MIT", 5))).isEmpty();
        at(4).withdraw("net");
        assertThat(at(5).find(OFFER)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"version\": 2}|newer oneply",
                "''|\"version\": 1",
                "{\"version\": 1, |line 1: not valid JSON",
                "{\"version\": 1}|entries is missing",
                "{\"version\": 1, \"entries\": {\"net\": null}}|entries.net",
                "{\"version\": 1, \"entries\": {\"net\": {\"time\": \"x\"}}}|entries.net.offer"
            })
    void aDamagedFileIsNamedAndLeftAlone(String text, String cause) throws Exception {
        Path file = Files.writeString(home.resolve("consents.json"), text);
        assertThatThrownBy(() -> at(0).give(OFFER))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.toString(), cause);
        assertThat(file).hasContent(text);
    }
}
