package oneply.app.cli.models;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.RunResults;
import oneply.lab.decision.Answer;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.ErrorReply;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Benchmarks of a paid model through the real command line, judged by what the server saw and billed. */
@Timeout(120)
class HostedRunTests {
    private static final double JEV_USD_PER_TOKEN = 0.042e-6;

    private final FakeServer server = FakeServer.start(Dialect.TYPESAFE);
    private Path home;
    private Cli cli;

    @BeforeEach
    void connect(@TempDir Path folder) {
        home = folder;
        cli = Cli.in(home);
        for (Map.Entry<String, String> variable : server.environment().entrySet()) {
            cli = cli.with(variable.getKey(), variable.getValue());
        }
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aDryRunNeedsNoKeyAndShowsTheVeryFirstRequest() {
        JsonNode estimate = cli.with("TYPESAFE_API_KEY", "").json(bench(8, "--dry-run"));
        assertThat(server.calls()).isZero();
        JsonNode run = cli.json(bench(8, "--concurrency", "1"));

        assertThat(estimate.path("first_request").asText())
                .isEqualTo(server.received().get(0).body().toString());
        assertThat(estimate.path("calls").asInt())
                .isEqualTo(run.path("calls").asInt())
                .isEqualTo(server.calls());
        assertThat(run.path("cost_usd").asDouble())
                .isCloseTo(bill(), within(1e-9))
                .isLessThan(estimate.path("most_usd").asDouble());
        assertThat(estimate.path("cost_usd").asDouble()).isCloseTo(bill(), within(bill() / 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "7", "64"})
    void aCallLimitCountsRetriesAndHoldsAcrossAResume(String concurrency) {
        server.behaving(call -> call == 3 ? ErrorReply.HTML_502 : call == 25 ? Behaviour.DROP : Behaviour.ANSWER);
        JsonNode run = cli.json(bench(40, "--concurrency", concurrency, "--max-calls", "20"));
        assertThat(run.path("stop_reason").asText()).isEqualTo("max-calls");
        assertThat(server.calls()).isEqualTo(run.path("calls").asInt()).isEqualTo(20);

        cli.json("runs", "resume", "last");
        assertThat(server.calls()).isEqualTo(20);
        assertThat(cli.json("runs", "resume", "last", "--max-calls", "31")
                        .path("calls")
                        .asInt())
                .isEqualTo(server.calls())
                .isEqualTo(31);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "7", "64"})
    void aCostLimitCoversLostRepliesAndHoldsAcrossAResume(String concurrency) {
        server.taking(Duration.ofMillis(5))
                .behaving(call -> call == 4 || call == 30 ? Behaviour.DROP : Behaviour.ANSWER);
        JsonNode run = cli.json(bench(40, "--concurrency", concurrency, "--max-cost", "0.0006"));
        assertThat(run.path("stop_reason").asText()).isEqualTo("max-cost");
        assertThat(bill()).isBetween(0.0004, 0.0006);

        run = cli.json("runs", "resume", "last", "--max-cost", "0.0012");
        double known = run.path("cost_usd").asDouble();
        assertThat(bill())
                .isBetween(0.001, 0.0012)
                .isBetween(known, known + run.path("unconfirmed_usd").asDouble());
    }

    @Test
    void anUnknownPriceIsUnknownAndAllowsNoCostLimit() {
        cli.json(
                "models",
                "add",
                "mine",
                "--url",
                server.url(),
                "--format",
                "systemone",
                "--model",
                "jev-1",
                "--key-env",
                "TYPESAFE_API_KEY");
        Cli.Result refused = cli.run("bench", "--model", "mine", "--limit", "4", "--max-cost", "1");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("price of mine is unknown");
        assertThat(server.calls()).isZero();
        assertThat(cli.json("bench", "--model", "mine", "--limit", "4")
                        .path("cost_usd")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"TYPESAFE_BILLING", "OPENAI_CREDIT", "TYPESAFE_BAD_KEY"})
    void aFailedRunIsNotRetriedAndResumesToTheSameResults(ErrorReply error) throws Exception {
        RunResults clean = cleanRun();
        server.behaving(call -> call == 24 + 11 ? error : Behaviour.ANSWER);
        Cli.Result failed = cli.run(bench(8, "--concurrency", "1", "--json"));

        assertThat(failed.status()).isOne();
        assertThat(failed.json().path("status").asText()).isEqualTo("failed");
        assertThat(failed.err())
                .contains(
                        "HTTP 4",
                        "oneply runs resume " + failed.json().path("id").asText());
        assertThat(server.calls()).isEqualTo(24 + 11);
        cli.json("runs", "resume", "last");
        assertThat(server.calls()).as("only the failed call is made again").isEqualTo(24 + 25);
        assertThat(RunResults.ofLast(cli)).isEqualTo(clean);
    }

    @Test
    void passingFaultsChangeNothing() throws Exception {
        RunResults clean = cleanRun();
        Map<Integer, Behaviour> faults = Map.of(
                2,
                Behaviour.DROP,
                5,
                ErrorReply.TYPESAFE_RATE,
                9,
                ErrorReply.HTML_502,
                14,
                Behaviour.CUT_SHORT,
                17,
                ErrorReply.TYPESAFE_OVERLOADED,
                21,
                ErrorReply.HTML_200);
        server.behaving(call -> faults.getOrDefault(call - 24, Behaviour.ANSWER));
        assertThat(cli.json(bench(8, "--concurrency", "8")).path("calls").asInt())
                .isEqualTo(24 + faults.size());
        assertThat(RunResults.ofLast(cli)).isEqualTo(clean);
    }

    @Test
    void aRateLimitHoldsBackEveryWorker() {
        server.taking(Duration.ofMillis(30))
                .behaving(
                        call -> call == 6 ? ErrorReply.TYPESAFE_RATE.withHeader("Retry-After", "1") : Behaviour.ANSWER);
        cli.json(bench(24, "--concurrency", "4"));
        List<Long> times = server.received().stream()
                .skip(5)
                .map(FakeServer.Received::nanos)
                .toList();
        // However late the reply is read, a second follows in which only three calls already on their way can arrive.
        assertThat(IntStream.range(0, times.size())
                        .mapToLong(i -> times.get(Math.min(i + 4, times.size() - 1)) - times.get(i)))
                .anyMatch(nanos -> nanos >= 1e9);
    }

    @Test
    void versionsAreNeverMixed() throws Exception {
        RunResults clean = cleanRun();
        server.servingVersion(call -> call > 24 + 10 ? "jev-1.14.0" : "jev-1.13.0");
        for (String[] command : List.of(bench(8, "--concurrency", "1"), new String[] {"runs", "resume", "last"})) {
            Cli.Result result = cli.run(command);
            assertThat(result.status()).isOne();
            assertThat(result.err()).contains("jev-1.13.0", "jev-1.14.0", "Once the first version is served again");
            assertThat(RunResults.ofLast(cli).answers()).hasSize(10);
        }
        server.servingVersion(call -> "jev-1.13.0");
        assertThat(cli.json("runs", "resume", "last").path("cost_usd").asDouble())
                .as("discarded answers were billed")
                .isGreaterThan(clean.metrics().path("cost_usd").asDouble());
        assertThat(RunResults.ofLast(cli).answers()).isEqualTo(clean.answers());
    }

    @Test
    void aRefusalCountsAsWrongAndIsAskedOnce() {
        server.answering(request -> request.questions().get(0).name().equals("move")
                ? List.of(new Answer.Refusal(""))
                : FakeServer.arbitrary(request));
        JsonNode run = cli.json(bench(8));
        assertThat(server.calls()).isEqualTo(24);
        assertThat(run.at("/groups/mate1/accuracy").asDouble(-1)).isZero();
        assertThat(run.at("/refusals/move/value").asDouble()).isOne();
    }

    @Test
    void anEchoedKeyAndTheAddressReachNoFileExportOrOutput() throws Exception {
        String echo = "{\"detail\": \"Bearer " + FakeServer.KEY + " at " + server.url() + "\"}";
        server.behaving(call -> call == 4
                ? Behaviour.status(500, echo)
                : call == 9
                        ? Behaviour.status(400, echo)
                        : Behaviour.edited(reply -> reply.put("debug", FakeServer.KEY)));
        List<String> seen = new ArrayList<>(List.of(
                cli.run(bench(8, "--concurrency", "1", "--debug")).toString(),
                cli.run(bench(8, "--dry-run")).toString(),
                cli.run("runs", "show", "last", "--json").toString()));
        for (String format : List.of("jsonl", "csv", "md")) {
            seen.add(cli.run("runs", "export", "last", "--format", format).out());
        }
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                seen.add(Files.readString(file, ISO_8859_1));
            }
        }
        assertThat(seen).anyMatch(text -> text.contains("Bearer [removed] at [address]"));
        assertThat(seen)
                .noneMatch(text -> text.contains(FakeServer.KEY.substring(8, 20)) || text.contains("127.0.0.1"));
    }

    private RunResults cleanRun() throws Exception {
        cli.json(bench(8));
        RunResults results = RunResults.ofLast(cli);
        assertThat(results.answers()).hasSize(24);
        return results;
    }

    private double bill() {
        return server.billedTokens() * JEV_USD_PER_TOKEN;
    }

    private static String[] bench(int positions, String... more) {
        return Stream.concat(
                        Stream.of("bench", "--model", "jev", "--limit", Integer.toString(positions)), Stream.of(more))
                .toArray(String[]::new);
    }
}
