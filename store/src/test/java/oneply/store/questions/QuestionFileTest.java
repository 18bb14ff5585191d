package oneply.store.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Progress;
import oneply.lab.skills.SkillsDesign;
import oneply.lab.skills.SkillsPlan;
import oneply.lab.task.Item;
import oneply.lab.task.Listed;
import oneply.store.Json;
import oneply.store.files.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionFileTest {
    private static final String ROW = """
        {"id": 7, "group": "mail", "state": {"subject": "Zoë – refund"}, "by": {"desk": [1, null]}, "note": null, \
        "questions": {\
        "team": {"type": "choice", "instructions": "Who?", "criteria": {"sales": null, "billing": "money", "it": ""}}, \
        "urgent": {"type": "noul", "instructions": "It is urgent."}, \
        "mood": {"type": "score", "instructions": "How angry?", "criteria": ["calm", "cross", "furious"]}}, \
        "expected": {"mood": 2, "urgent": true, "team": ["it", "billing"]}}""";

    private static List<Item> read(String text) {
        return QuestionFile.read(TextFile.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "q.jsonl", 0));
    }

    private static String row(int id, String more) {
        return ROW.replace("\"id\": 7", "\"id\": " + id + more) + "\n";
    }

    @Test
    void readsAllThreeTypesAndKeepsOtherFields() {
        Item item = read(ROW).get(0);

        assertThat(item.id()).isEqualTo("7");
        assertThat(item.group()).isEqualTo("mail");
        assertThat(item.state()).isEqualTo("{\"subject\":\"Zoë – refund\"}");
        assertThat(item.questions())
                .containsExactly(
                        new Question.Choice(
                                "team",
                                "Who?",
                                List.of(new Option("sales", ""), new Option("billing", "money"), new Option("it", ""))),
                        new Question.YesNo("urgent", "It is urgent."),
                        new Question.Score("mood", "How angry?", List.of("calm", "cross", "furious")));
        assertThat(item.expected()).containsExactly(List.of(1, 2), List.of(1), List.of(2));
        assertThat(item.extra()).containsOnlyKeys("by", "note");
    }

    @Test
    void aFileAsWindowsOrATableSavesItIsTheSameFile() {
        List<Item> saved = read("\uFEFF\r\n  " + ROW.replace("\"mood\": 2,", "\"mood\": 2.0,") + " \r\n\r\n");

        assertThat(saved).isEqualTo(read(ROW));
        assertThat(QuestionFile.sha256(saved))
                .isEqualTo(QuestionFile.sha256(read(ROW)))
                .isNotEqualTo(QuestionFile.sha256(read(ROW.replace("true", "false"))));
    }

    @Test
    void aLatin1FileIsRefusedRatherThanAskedWithoutItsAccents() {
        byte[] bytes = ROW.getBytes(Charset.forName("windows-1252"));

        assertThatThrownBy(() -> QuestionFile.read(TextFile.open(new ByteArrayInputStream(bytes), "q.jsonl", 0)))
                .hasMessageContainingAll("q.jsonl, line 1", "Save the file as UTF-8");
        assertThat(read(ROW.replace("ë", "\\ufffd")).get(0).state()).contains("Zo\ufffd");
    }

    @Test
    void anItemSurvivesExportAndTheJournal() throws Exception {
        List<Item> twins = new SkillsPlan(
                        new SkillsDesign(List.of(), null, StateFormat.BOARD, 1), List.of(), Progress.NONE)
                .items()
                .subList(0, 16);

        for (List<Item> items : List.of(read(ROW), twins)) {
            assertThat(read(items.stream().map(QuestionFile::row).collect(Collectors.joining("\n"))))
                    .isEqualTo(items);
            Listed listed = new Listed(0, items.get(0));
            assertThat(Json.MAPPER.readValue(Json.MAPPER.writeValueAsString(listed), Listed.class))
                    .isEqualTo(listed);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "id": 7,           |                          | the row has no "id"
        "id": 7            | "id": 1                  | the id "1" is on line 1 too
        "id": 7            | "id": 7.5                | "id" is 7.5
        "id": 7            | "id": 7, "id": 8         | Duplicate field 'id'
        "id": 7            | 'id': 7                  | not JSON at column 2
        "billing"]}}       | "billing"]}} {}          | more follows the row's end
        "billing"]}}       | "billing"]}              | Write one whole JSON object on each line
        "state"            | "text"                   | "state" is missing
        "questions"        | "question"               | "questions" must be an object
        "expected"         | "labels"                 | "expected" must be an object
        "noul"             | "boolean"                | question "urgent": "type" is "boolean". Use choice, score, or noul
        "It is urgent."    | " "                      | question "urgent": "instructions" is " "
        "It is urgent."    | "Urgent", "criteria": {} | Put them in "instructions"
        "criteria": {      | "options": {             | question "team": "options" is unknown
        , "cross", "furious" |                        | an array of 2 to 10 levels
        "money"            | 5                        | the description of "billing" is 5
        "urgent": true     | "urgent": "true"         | "expected" is "true". Make it true or false
        "urgent": true,    |                          | question "urgent": "expected" is missing
        "mood": 2          | "mood": 3                | a level's index, from 0 to 2
        "mood": 2          | "mood": 1.5              | a level's index, from 0 to 2
        "mood": 2          | "mood": 2, "tone": 1     | "expected" answers "tone", which is not asked
        ["it", "billing"]  | "Billing"                | one of the options' keys, ["sales","billing","it"]
        ["it", "billing"]  | []                       | "expected" is []
        "id": 7            | "id": 7, "twin": "x"     | the twin "x" is on no other row
        """)
    void aBadRowIsReportedWithItsLine(String good, String bad, String message) {
        String text = row(1, "") + "\n" + ROW.replace(good, bad == null ? "" : bad);

        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("q.jsonl, line 3: ")
                .hasMessageContaining(message);
    }

    @Test
    void rowsThatContradictOneAnotherAreReported() {
        String twin = ", \"twin\": \"x\"";
        String renamed = row(2, "").replace("\"mood\"", "\"was\"").replace("\"urgent\"", "\"mood\"");

        assertThatThrownBy(() -> read(row(1, "") + renamed))
                .hasMessageContaining("line 2: the question \"mood\" is a noul here and a score on line 1");
        assertThatThrownBy(() -> read(row(1, twin) + row(2, twin) + row(3, twin)))
                .hasMessageContaining("line 3: the twin \"x\" is on 3 rows");
        assertThatThrownBy(() -> read(row(1, twin) + row(2, twin).replace("mail", "chat")))
                .hasMessageContaining("line 2: the twin \"x\" is in another group on line 1");
    }

    @Test
    void theFirstTenBadRowsAreListed() {
        assertThatThrownBy(() -> read("a,b\n".repeat(50)))
                .hasMessageContaining("line 10:")
                .hasMessageNotContaining("line 11:")
                .hasMessageEndingWith("More bad rows follow.");
        assertThatThrownBy(() -> read("\n")).hasMessageStartingWith("q.jsonl has no rows");
    }

    @Test
    void aFilePastALimitNamesIt() {
        String small = """
            {"id":%d,"group":"%s","state":"%s","questions":{"q":{"type":"noul","instructions":"x"}},"expected":{"q":true}}
            """;

        assertThatThrownBy(() -> read(rows(101, i -> small.formatted(i, i, "x"))))
                .hasMessageContaining("line 101: more than the limit of 100 groups");
        assertThatThrownBy(() -> read(rows(101, i -> small.formatted(i, "", "x").replace("\"q\"", "\"q" + i + "\""))))
                .hasMessageContaining("line 101: more than the limit of 100 names of questions");
        assertThatThrownBy(() -> read(rows(100_001, i -> small.replace("%d", "" + i))))
                .hasMessageContaining("line 100001: more than the limit of 100,000 rows");
        assertThatThrownBy(() -> read((" ".repeat(999_999) + "\n").repeat(51)))
                .hasMessageContaining("line 51: more than the limit of 50,000,000 characters");
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining());
    }

    @Test
    void aJsonListIsNamedWithItsRemedy(@TempDir Path files) throws IOException {
        Path list = Files.writeString(files.resolve("rows.json"), "[\n  {\n    \"id\": 1\n  }\n]\n");
        assertThatThrownBy(() -> QuestionFile.read(list)).hasMessageContainingAll("one JSON list", "jq");
    }
}
