package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.skills.SkillRuns;
import oneply.app.kinds.skills.TwinBrowser;

/** The twins of a run of skills.  */
record SkillsRoutes(Laboratory lab, PagedRoutes paged) {
    List<Route> all() {
        return List.of(paged.get(
                "/runs/{id}/twins",
                named("listTwins", "The answered pairs of a run of skills, the most wrongly ordered first")
                        .gives(TwinBrowser.TwinPage.class),
                TwinBrowser.Filter.class,
                (run, filter, offset, limit) ->
                        lab.kind(SkillRuns.class).twins(run).page(filter, offset, limit)));
    }
}
