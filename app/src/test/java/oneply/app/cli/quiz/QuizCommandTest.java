package oneply.app.cli.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import oneply.app.testing.Cli;
import oneply.app.testing.Tickets;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuizCommandTest {
    private final FakeServer server = FakeServer.start(Dialect.SGLANG).answering(Tickets.misroutingEvery(5));
    private Path file;
    private Cli cli;

    @BeforeEach
    void declare(@TempDir Path home) throws IOException {
        file = Files.writeString(home.resolve("tickets.jsonl"), Tickets.rows(60));
        cli = Cli.in(home);
        cli.json("models", "add", "router", "--url", server.url(), "--format", "systemone", "--model", "m");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void eachQuestionStandsBesideChanceAndTheCommonestAnswer() {
        JsonNode run = quiz("router");
        assertThat(run.path("calls").asInt()).isEqualTo(server.calls()).isEqualTo(60);
        assertThat(run.at("/settings/file").asText()).isEqualTo("tickets.jsonl");
        assertThat(run.at("/questions/team/n").asInt()).isEqualTo(60);
        assertThat(run.at("/questions/team/accuracy").asDouble()).isEqualTo(0.8);
        assertThat(run.at("/groups/mail/urgent/accuracy").asDouble()).isEqualTo(0.5);
        assertThat(run.path("verdict").asText())
                .contains(
                        "commonest answer on team (80% of 60) and mood (100% of 60)",
                        "commonest answer, on urgent (75% of 60)");
        assertThat(cli.run("runs", "show", "last").out())
                .containsPattern("urgent +60 +75.0% .* 50.0% +75.0% +yes")
                .containsPattern("team .* too high");
        assertThat(cli.run("runs", "export", "last", "--format", "csv").out().lines())
                .hasSize(1 + 180)
                .element(1, InstanceOfAssertFactories.STRING)
                .startsWith("router,t0,mail,,team,choice,sales,billing,0,0.98,0.01,,");
        assertThat(server.received().get(0).body().toString()).doesNotContain("expected", "mail");
    }

    @Test
    void badRowsAreNamedByTheirLinesBeforeAnyCall() throws IOException {
        Files.writeString(file, Tickets.rows(60).replace("\"t58\"", "\"t3\"") + "{\"id\": \n");
        Cli.Result result = cli.run("quiz", file.toString(), "--model", "router");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("line 59: the id \"t3\" is on line 4", "line 61: not JSON");
        assertThat(server.calls()).isZero();
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    @Test
    void aFileInAnotherEncodingIsRefusedAndNeverMisread() throws IOException {
        String rows = Tickets.rows(3).replace("Ticket 2", "Ticket 2 from Zoë");
        Files.writeString(file, rows, StandardCharsets.ISO_8859_1);
        assertThat(cli.run("quiz", file.toString(), "--model", "router").err())
                .contains("line 3", "Save the file as UTF-8");
        Files.writeString(file, rows, StandardCharsets.UTF_16);
        var unused = quiz("router");
        assertThat(server.received()).anyMatch(call -> call.body().toString().contains("from Zoë"));
    }

    @Test
    void aRunResumesWithoutItsFile() throws IOException {
        assertThat(cli.json("quiz", file.toString(), "--model", "router", "--max-calls", "7")
                        .path("answered")
                        .asInt())
                .isEqualTo(7);
        Files.delete(file);
        JsonNode run = cli.json("runs", "resume", "last", "--max-calls", "60");
        assertThat(run.path("status").asText()).isEqualTo("finished");
        assertThat(run.at("/questions/team/accuracy").asDouble()).isEqualTo(0.8);
        assertThat(server.calls()).isEqualTo(60);
    }

    @Test
    void aComparisonPairsTheSameRowsAndNoOthers() throws IOException {
        String first = quiz("router").path("id").asText();
        server.answering(Tickets.misroutingEvery(1));
        Files.writeString(file, Tickets.rows(30));
        var unused = quiz("router");
        JsonNode team = cli.json("compare", first, "last").at("/comparisons/0");
        assertThat(team.path("group").asText()).isEqualTo("team");
        assertThat(team.path("n").asInt()).isEqualTo(30);
        assertThat(team.path("difference").asDouble()).isEqualTo(0.8);
        assertThat(team.path("unadjusted_p").asDouble()).isCloseTo(Math.pow(2, -23), within(1e-15));
        assertThat(team.path("separable").asBoolean()).isTrue();

        Files.writeString(file, Tickets.rows(3).replace("\", \"questions", " again\", \"questions"));
        unused = quiz("router");
        assertThat(cli.run("compare", first, "last").err()).contains("Nothing pairs");
    }

    @Test
    void aFitTempersTheChoiceQuestionsAloneAndKnowsTheRowsThatItSaw() throws IOException {
        server.answering(Tickets.misroutingEvery(2));
        Files.writeString(file, Tickets.rows(150));
        JsonNode plain = quiz("router");
        JsonNode fit = cli.json("calibrate", "last", "--save", "humble");
        assertThat(fit.at("/fit/questions").toString()).isEqualTo("[\"team\"]");
        assertThat(fit.at("/split/held_out").asInt()).isEqualTo(50);
        assertThat(fit.at("/before/ece").asDouble()).isGreaterThan(0.3);
        assertThat(fit.at("/after/ece").asDouble()).isLessThan(0.2);
        assertThat(fit.at("/after/brier").asDouble())
                .isLessThan(fit.at("/before/brier").asDouble());
        assertThat(fit.at("/after/coverage").asDouble()).isEqualTo(1);
        assertThat(cli.run("calibrate", "last").out()).doesNotContain("move", "mate", "position", "sheet");

        JsonNode fitted = quiz("humble");
        assertThat(fitted.at("/questions/team/accuracy")).isEqualTo(plain.at("/questions/team/accuracy"));
        assertThat(fitted.at("/questions/team/reliability/ece").asDouble()).isLessThan(0.2);
        assertThat(fitted.at("/questions/urgent")).isEqualTo(plain.at("/questions/urgent"));
        assertThat(fitted.path("cautions").toString()).contains("fitted on 100 of these questions");
        assertThat(cli.run("calibrate", "last").err()).contains("already a fit");
    }

    @Test
    void twinsAreNeverPartedByAFit() throws IOException {
        Files.writeString(
                file,
                Tickets.rows(50)
                        .replace("exchange", "mail")
                        .replaceAll("\"t(\\d*)[01]\"", "$0, \"twin\": \"a$1\"")
                        .replaceAll("\"t(\\d*)[23]\"", "$0, \"twin\": \"b$1\"")
                        .replaceAll("\"t(\\d*)[45]\"", "$0, \"twin\": \"c$1\"")
                        .lines()
                        .filter(row -> row.contains("twin"))
                        .collect(Collectors.joining("\n")));
        var unused = quiz("router");
        assertThat(cli.json("calibrate", "last").at("/split/held_out").asInt()).isEqualTo(10);
        Files.write(file, Files.readAllLines(file).subList(0, 28));
        unused = quiz("router");
        assertThat(cli.run("calibrate", "last").err()).contains("too small", "14");
    }

    @Test
    void theUsersTextStaysTextInEveryOutput() throws IOException {
        String hostile = "=1+1\\u001b[2J\\u009b</script><img src=x>|*a*";
        String rows = Tickets.rows(20)
                .replace("mail", hostile)
                .replace("team", "@" + hostile)
                .replace("sales", "+" + hostile)
                .replace("\", \"questions", " " + hostile + "\", \"questions");
        Files.writeString(file, rows);
        var unused = quiz("router");
        for (String command : List.of(
                "runs show last",
                "runs list",
                "compare last last",
                "calibrate last",
                "quiz " + file + " --model router --dry-run",
                "quiz " + file + " --model random --dry-run")) {
            Cli.Result result = cli.run(command.split(" ", -1));
            assertThat(result.status()).as(result.err()).isZero();
            assertThat(result.out()).as(command).doesNotContain("\u001b", "\u009b");
        }
        assertThat(cli.run("runs", "export", "last", "--format", "md").out())
                .contains("&lt;img src=x&gt;\\|\\*a\\*")
                .doesNotContain("<img", "\u001b");
        assertThat(cli.run("runs", "export", "last", "--format", "html").out())
                .contains("Ticket 19")
                .doesNotContain("</script><img");
        assertThat(cli.run("runs", "export", "last", "--format", "csv").out())
                .contains(",'=1+1", ",'@=1+1", ",'+=1+1")
                .doesNotContainPattern(",\"?[=@+]");
        Files.writeString(file, rows.replace("choice", hostile));
        assertThat(cli.run("quiz", file.toString(), "--model", "router").err())
                .contains("line 1")
                .doesNotContain("\u001b", "\u009b");
    }

    private JsonNode quiz(String model) {
        return cli.json("quiz", file.toString(), "--model", model);
    }
}
