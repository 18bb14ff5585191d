package oneply.app.kinds.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import oneply.app.report.CsvRows;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.Answer;
import oneply.lab.run.Limits;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;
import oneply.lab.score.BenchSummary;
import oneply.lab.sets.PositionSet;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScoredRun;
import oneply.lab.testing.ScriptedModel;
import oneply.store.Json;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class BenchReportsTest {
    private static final RunRecord RECORD = new RunRecord(
            "r1", "benchmark", Status.FINISHED, StopReason.COMPLETED, null, Instant.EPOCH, "0", 180, 0.0, 0);
    private static final PositionSet SET = RandomPlay.set("play", 1, 20);
    private static final ScoredRun CHECKS = ScoredRun.of(Baseline.of(Rule.CHECKS), new Limits(4, null, null), SET);

    @Test
    void jsonHasThePromisedFieldsAndReadsBack() throws IOException {
        BenchSummary summary = CHECKS.summary();
        String text = Json.MAPPER.writeValueAsString(summary);
        JsonNode json = Json.MAPPER.readTree(text);
        for (String field : List.of(
                "accuracy",
                "accuracy_low",
                "accuracy_high",
                "chance",
                "check_spotter",
                "fewest_replies",
                "mean_regret")) {
            assertThat(json.at("/groups/mate2/" + field).isNumber()).as(field).isTrue();
            assertThat(json.at("/groups/quiet/" + field).isNull()).as(field).isTrue();
        }
        assertThat(List.of(
                        "/groups/quiet/n",
                        "/mate1/auc",
                        "/mate1/auc_low",
                        "/depth/accuracy",
                        "/depth/accuracy_high",
                        "/usage/latency_p95_ms"))
                .allMatch(path -> json.at(path).isNumber());
        assertThat(text).doesNotContain("NaN", "Infinity").hasSizeLessThan(40_000);
        assertThat(Json.MAPPER.readValue(text, BenchSummary.class)).isEqualTo(summary);
    }

    @Test
    void theTerminalReportFitsAndEndsWithTheVerdict() {
        String text = text(CHECKS);
        assertThat(text.lines()).allMatch(line -> line.length() <= 100);
        assertThat(text).contains("checks (baseline)", "check-spotter", "noise floor");
        assertThat(text.replace('\n', ' ')).endsWith(CHECKS.summary().verdict());
    }

    @Test
    void markdownStartsWithTheDepthCurveAndThenTheMistakes() throws IOException {
        String report = markdown(CHECKS);
        assertThat(report.lines().filter(line -> line.startsWith("## ")))
                .startsWith("## Depth curve", "## Most confident mistakes");
        assertThat(report)
                .contains("a b c d e f g h", "| key |", "| chosen |", "play-hash")
                .containsPattern("Forced line: \\d+\\..*#\n");
    }

    @Test
    void csvRowsAreInOrderAndAddUpToTheSummary() throws IOException {
        List<CSVRecord> rows = csv(CHECKS);
        assertThat(rows.stream().map(row -> Integer.valueOf(row.get("unit"))))
                .isEqualTo(IntStream.range(0, 60).boxed().toList());
        BenchSummary summary = CHECKS.summary();
        assertThat(rows.stream()
                        .filter(row -> row.get("group").equals("mate2")
                                && row.get("correct").equals("1")))
                .hasSize(summary.groups().get("mate2").correct());
        assertThat(rows.stream()
                                .filter(row -> row.get("depth_correct").equals("1"))
                                .count()
                        / 60.0)
                .isEqualTo(summary.depth().accuracy());
        assertThat(rows.stream().filter(row -> row.get("group").equals("quiet")))
                .allMatch(row -> row.get("correct").isEmpty());
    }

    @Test
    void oddNamesAndRefusalsStayText() throws IOException {
        ScriptedModel model = ScoredRun.altered(
                Rule.CHECKS,
                (request, answer) ->
                        request.seed() % 3 == 0 ? new Answer.Refusal("=1+1") : answer.withPredictionSet(List.of(0)));
        model.name = "=<i>x</i>\u001b[1m\n## " + "long".repeat(40);
        ScoredRun run = ScoredRun.of(model, SET, RandomPlay.set("<b>|" + "wide".repeat(40), 2, 5));
        assertThat(text(run).lines()).allMatch(line -> line.length() <= 100 && !line.contains("\u001b"));
        assertThat(markdown(run)).doesNotContain("<i>", "<b>", "\n## long", "\u001b");
        assertThat(csv(run)).allMatch(row -> row.stream().noneMatch(cell -> cell.startsWith("=")));
    }

    @Test
    void aRunWithoutAnswersStillReports() throws IOException {
        ScoredRun run = ScoredRun.of(Baseline.of(Rule.CHECKS), new Limits(1, 0L, null), SET);
        assertThat(text(run)).endsWith("shows nothing.");
        assertThat(markdown(run)).contains("0 of 60").doesNotContain("NaN", "null");
        assertThat(csv(run)).isEmpty();
    }

    private static String text(ScoredRun run) {
        return BenchOverview.of(RECORD, run.settings(), run.summary(), "Timed at a concurrency of 1.")
                .text();
    }

    private static String markdown(ScoredRun run) {
        return BenchReport.of(RECORD, run.settings(), run.summary(), "Timed at a concurrency of 1.")
                .markdown();
    }

    private static List<CSVRecord> csv(ScoredRun run) throws IOException {
        StringWriter out = new StringWriter();
        BenchCsv.write(run.settings(), run.log(), new CsvRows.Source("r", null, null, null), out);
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(out.toString()))
                .getRecords();
    }
}
