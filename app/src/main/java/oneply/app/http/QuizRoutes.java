package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.quiz.Quizzes;
import oneply.app.kinds.quiz.RowBrowser;

/** The rows of a quiz. Anybody may read them. */
record QuizRoutes(Laboratory lab, SharedReplies shared) {
    List<Route> all() {
        return List.of(Route.get(
                        "/runs/{id}/rows",
                        this::rows,
                        named("listRows", "The answered rows of a quiz, the most confident mistake first")
                                .query(RowBrowser.Filter.class)
                                .query(Paging.class)
                                .gives(RowBrowser.QuizPage.class))
                .openToVisitors());
    }

    private void rows(Call call) throws IOException, InterruptedException {
        Fields query = call.query();
        Paging page = query.read(Paging.class);
        RowBrowser.Filter filter = query.read(RowBrowser.Filter.class);
        shared.reply(
                call,
                () -> lab.readings().read(call.id()).brief(),
                run -> lab.kind(Quizzes.class).rows(run.record().id()).page(filter, page.offset(), page.limit()));
    }
}
