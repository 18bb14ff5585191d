package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.grade.GradeBrowser;
import oneply.app.kinds.grade.GradeRuns;

/** The positions of a run of grading. Anybody may read them. */
record GradeRoutes(Laboratory lab, SharedReplies shared) {
    List<Route> all() {
        return List.of(Route.get(
                        "/runs/{id}/graded",
                        this::positions,
                        named(
                                        "listGraded",
                                        "The answered positions of a run of grading, with each option's probability and loss")
                                .query(GradeBrowser.GradeFilter.class)
                                .query(Paging.class)
                                .gives(GradeBrowser.GradePage.class))
                .openToVisitors());
    }

    private void positions(Call call) throws IOException, InterruptedException {
        Fields query = call.query();
        Paging page = query.read(Paging.class);
        GradeBrowser.GradeFilter filter = query.read(GradeBrowser.GradeFilter.class);
        shared.reply(
                call,
                () -> lab.readings().read(call.id()).brief(),
                run -> lab.kind(GradeRuns.class)
                        .positions(run.record().id())
                        .page(filter, page.offset(), page.limit()));
    }
}
