package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.grade.GradeBrowser;
import oneply.app.kinds.grade.GradeRuns;

/** The positions of a run of grading.  */
record GradeRoutes(Laboratory lab, PagedRoutes paged) {
    List<Route> all() {
        return List.of(paged.get(
                "/runs/{id}/graded",
                named(
                                "listGraded",
                                "The answered positions of a run of grading, with each option's probability and loss")
                        .gives(GradeBrowser.GradePage.class),
                GradeBrowser.GradeFilter.class,
                (run, filter, offset, limit) ->
                        lab.kind(GradeRuns.class).positions(run).page(filter, offset, limit)));
    }
}
