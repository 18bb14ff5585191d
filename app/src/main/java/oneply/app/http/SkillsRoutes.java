package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.skills.SkillRuns;
import oneply.app.kinds.skills.TwinBrowser;

/** The twins of a run of skills. Anybody may read them. */
record SkillsRoutes(Laboratory lab, SharedReplies shared) {
    List<Route> all() {
        return List.of(Route.get(
                        "/runs/{id}/twins",
                        this::twins,
                        named("listTwins", "The answered pairs of a run of skills, the most wrongly ordered first")
                                .query(TwinBrowser.Filter.class)
                                .query(Paging.class)
                                .gives(TwinBrowser.TwinPage.class))
                .openToVisitors());
    }

    private void twins(Call call) throws IOException, InterruptedException {
        Fields query = call.query();
        Paging page = query.read(Paging.class);
        TwinBrowser.Filter filter = query.read(TwinBrowser.Filter.class);
        shared.reply(
                call,
                () -> lab.readings().read(call.id()).brief(),
                run -> lab.kind(SkillRuns.class).twins(run.record().id()).page(filter, page.offset(), page.limit()));
    }
}
