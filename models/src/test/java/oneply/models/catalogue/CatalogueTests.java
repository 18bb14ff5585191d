package oneply.models.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here opens a hosted model, so no address is ever called. */
class CatalogueTests {
    private static final Map<String, String> OLLAMA = Map.of("preset", "ollama", "model", "m");

    @TempDir
    Path home;

    @Test
    void aVendorDeclaresAndForecastsWithoutItsKey() {
        ModelEntry jev = catalogue().entry("jev");
        assertThat(jev.declaration().price()).isEqualTo(new Price(0.042, 0));
        assertThat(jev.declaration().caveat()).isNull();
        assertThat(jev.location()).contains("https://api.typesafe.ai/v1/systemone");
        assertThat(catalogue().entry("openai").location()).contains("https://api.openai.com/v1/decisions");
        assertThat(jev.preview().forecast(ModelContract.combined()).body()).startsWith("{\"model\":\"jev-latest\"");
        assertThatThrownBy(jev::open).isInstanceOf(NotReadyException.class).hasMessageContaining("TYPESAFE_API_KEY");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void theVendorsVariablesMeanWhatTheyMeanToTheirClients() {
        ModelEntry jev = catalogue(Map.of(
                        "TYPESAFE_BASE_URL", "http://127.0.0.1:1/proxy/", "TYPESAFE_DEFAULT_MODEL", "jev-1.16.0"))
                .entry("jev");
        assertThat(jev.location()).contains("http://127.0.0.1:1/proxy/v1/systemone");
        assertThat(jev.declaration().description()).contains("jev-1.16.0");
        assertThat(jev.declaration().caveat()).contains("TYPESAFE_BASE_URL");
    }

    @Test
    void aVendorCanBeAdjustedAndRestoredButNotMoved() {
        catalogue().add("jev", Map.of("price", 0.021), false);
        ModelDeclaration adjusted =
                catalogue().add("jev", Map.of("model", "jev-1.16.0"), false).declaration();
        assertThat(adjusted.price()).isEqualTo(new Price(0.021, 0));
        assertThatThrownBy(() -> catalogue().add("jev", Map.of("url", "http://127.0.0.1:1"), false))
                .hasMessageContaining("\"url\" is not a field");
        catalogue().remove("jev");
        assertThat(catalogue().entry("jev").declaration().price()).isEqualTo(new Price(0.042, 0));
        assertThatThrownBy(() -> catalogue().remove("jev")).hasMessageContaining("built in");
    }

    @Test
    void aHostedModelIsDeterministicOnlyIfDeclaredSo() {
        assertThat(catalogue().entry("openai").declaration().traits()).isEmpty();
        assertThat(catalogue()
                        .add("openai", Map.of("deterministic", true), false)
                        .declaration()
                        .traits())
                .containsExactly(ModelDeclaration.Trait.DETERMINISTIC);
    }

    @Test
    void aVendorsModelOnAnotherServerIsAnotherModelButANewPriceIsNot() {
        ModelDeclaration own = catalogue().entry("openai").declaration();
        assertThat(own.answersAs(catalogue(Map.of("OPENAI_BASE_URL", "http://127.0.0.1:1/v1"))
                        .entry("openai")
                        .declaration()))
                .isFalse();
        assertThat(own.answersAs(
                        catalogue().add("openai", Map.of("price", 1), false).declaration()))
                .isTrue();
    }

    @Test
    void onlyAServerOnThisMachineIsTakenToBeFree() {
        assertThat(priceOf(OLLAMA)).isEqualTo(Price.FREE);
        assertThat(priceOf(Map.of("preset", "ollama", "model", "m", "url", "https://gpu.invalid")))
                .isNull();
        assertThat(priceOf(Map.of("preset", "openrouter", "model", "m"))).isNull();
        assertThat(priceOf(Map.of("format", "vega", "url", "http://127.0.0.1:1")))
                .isNull();
    }

    @Test
    void addsListsReplacesAndRemoves() {
        catalogue().add("mine", OLLAMA, false);
        assertThat(catalogue().names()).containsSubsequence("jev", "openai", "mine", "random");
        assertThatThrownBy(() -> catalogue().add("mine", OLLAMA, false)).hasMessageContaining("--replace");
        assertThatThrownBy(() -> catalogue().add("random", OLLAMA, true)).hasMessageContaining("built in");
        assertThatThrownBy(() -> catalogue().add("a:b", OLLAMA, true)).hasMessageContaining("letters, digits");
        assertThat(catalogue()
                        .add("mine", Map.of("preset", "llama.cpp"), true)
                        .declaration()
                        .optionLimit())
                .isEqualTo(52);
        catalogue().remove("mine");
        assertThatThrownBy(() -> catalogue().entry("mine"))
                .isInstanceOf(NotFoundException.class)
                .hasMessageContaining("jev, openai");
    }

    @Test
    void additionsAtTheSameTimeAreAllKept() {
        IntStream.range(0, 12).parallel().forEach(i -> catalogue().add("m" + i, OLLAMA, false));
        assertThat(catalogue().names())
                .filteredOn(name -> name.matches("m\\d+"))
                .hasSize(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                      | needs a "preset"
            7                                                       | must be a JSON object
            {'preset': 'olama'}                                     | one of openrouter, ollama
            {'preset': 'ollama'}                                    | needs a "model"
            {'preset': 'llama.cpp', 'prize': 1}                     | "prize" is not a field
            {'preset': 'llama.cpp', 'price': -1}                    | "price" must be a number
            {'preset': 'llama.cpp', 'price': '0.1'}                 | "price" must be a number
            {'preset': 'llama.cpp', 'option_limit': 1}              | from 2 to 255
            {'preset': 'llama.cpp', 'option_limit': 2.5}            | from 2 to 255
            {'preset': 'llama.cpp', 'key_env': 'sk-hunter22'}       | not the key itself
            {'preset': 'llama.cpp', 'key': 'sk-hunter22'}           | "key" is not a field
            {'preset': 'llama.cpp', 'url': 'http://a:hunter22@b/'}  | user name or password
            {'preset': 'llama.cpp', 'url': 'localhost:8080'}        | not an http or https address
            {'preset': 'llama.cpp', 'kind': 'other'}                | one of hosted
            """)
    void aFaultyEntryIsNamedWithItsLineAndStopsNoOther(String entry, String cause) throws IOException {
        write("{'version': 1, 'models': {\n'good': {'preset': 'llama.cpp'},\n'bad': " + entry + "}}");
        assertThatThrownBy(() -> catalogue().entry("bad"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("models.json, line 3, model 'bad'", cause)
                .hasMessageNotContaining("hunter22");
        assertThat(catalogue().entry("good").obstacle()).isEmpty();
        catalogue().remove("bad");
        assertThat(catalogue().names()).contains("good").doesNotContain("bad");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'version': 1, 'models': {'a': hunter22}}       | line 1, column
            {'version': 1, 'models': {'a': {}, 'a': {}}}    | occurs twice
            {'version': 1, 'models': {}} {}                 | not valid JSON
            {'version': 2, 'models': {}}                    | newer oneply
            {'models': {}}                                  | "version" must be 1
            {'version': 1, 'modles': {}}                    | "modles" is not
            []                                              | must have the form
            """)
    void aFaultyFileIsNeverOverwrittenAndSparesTheBaselines(String text, String cause) throws IOException {
        Path file = write(text);
        assertThatThrownBy(() -> catalogue().add("mine", OLLAMA, false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("models.json", cause)
                .hasMessageNotContaining("hunter22");
        assertThat(file).hasContent(text.replace('\'', '"'));
        assertThat(catalogue().entry("random").obstacle()).isEmpty();
    }

    @Test
    void aVersionThatAToolWroteAsADecimalIsRead() throws IOException {
        write("{'version': 1.0, 'models': {'a': {'preset': 'ollama', 'model': 'm'}}}");
        assertThat(catalogue().names()).contains("a");
    }

    private Price priceOf(Map<String, String> fields) {
        return catalogue().add("mine", fields, true).declaration().price();
    }

    private Path write(String text) throws IOException {
        return Files.writeString(home.resolve("models.json"), text.replace('\'', '"'));
    }

    private Catalogue catalogue() {
        return catalogue(Map.of());
    }

    private Catalogue catalogue(Map<String, String> environment) {
        return new Catalogue(
                home.resolve("models.json"),
                Baseline.all().stream().map(ModelEntry::of).toList(),
                List.of(new HostedKind(environment, Clock.systemUTC())));
    }
}
