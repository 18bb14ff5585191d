package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.quiz.Quizzes;
import oneply.app.kinds.quiz.RowBrowser;

/** The rows of a quiz.  */
record QuizRoutes(Laboratory lab, PagedRoutes paged) {
    List<Route> all() {
        return List.of(paged.get(
                "/runs/{id}/rows",
                named("listRows", "The answered rows of a quiz, the most confident mistake first")
                        .gives(RowBrowser.QuizPage.class),
                RowBrowser.Filter.class,
                (run, filter, offset, limit) ->
                        lab.kind(Quizzes.class).rows(run).page(filter, offset, limit)));
    }
}
