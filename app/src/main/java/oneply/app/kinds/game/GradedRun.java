package oneply.app.kinds.game;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import oneply.app.report.Document;
import oneply.app.runs.RunView;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.review.GameGrades;
import oneply.store.Json;

/** A run whose games have been graded. As JSON it is the run with `grades`, and its first player's figures beside them. */
public record GradedRun(RunView<?, ?> run) {
    @JsonValue
    public ObjectNode json() {
        GameGrades grades = new GradedGames(run.events()).summary();
        ObjectNode all = Json.MAPPER.valueToTree(grades);
        ScorerSetup scorer = grades.scorer();
        ObjectNode json = run.json().put("graded_by", scorer == null ? null : scorer.text());
        for (String field : List.of("quality", "rivals", "differences")) {
            json.set(field, all.at("/players/0").get(field));
        }
        return json.set("grades", all);
    }

    public String text() {
        return GradeText.withGrades(new Document().heading(1, "Run " + run.id() + ": " + run.subject()), run.events())
                .text();
    }
}
