package oneply.app.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.background.SetCards;
import oneply.lab.fault.BadInputException;
import oneply.store.sets.importing.ImportSettings;

/** Models, engines, sets and their jobs. They tell of this machine, so none is open to visitors. */
record CardRoutes(BackgroundWork background) {
    List<Route> all() {
        return List.of(
                Route.get("/models", call -> call.reply(background.models().list())),
                Route.post(
                        "/models/{name}/check",
                        call -> call.begun(background.models().check(call.path("name"), call.who()))),
                Route.post(
                        "/models/{name}/download",
                        call -> call.begun(background.models().download(call.path("name"), consent(call)))),
                Route.post(
                        "/models/{name}/load",
                        call -> call.begun(background.models().load(call.path("name")))),
                Route.post(
                        "/models/{name}/unload",
                        call -> call.reply(background.models().unload(call.path("name")))),
                Route.get("/engines", call -> call.reply(background.engines().list())),
                Route.post(
                        "/engines/{name}/install",
                        call -> call.begun(background.engines().install(call.path("name"), consent(call)))),
                Route.post(
                        "/engines/{name}/check",
                        call -> call.begun(background.engines().check(call.path("name")))),
                Route.get("/sets", call -> call.reply(background.sets().list())),
                Route.post("/sets", this::upload),
                Route.post(
                        "/sets/{name}/verify",
                        call -> call.begun(background.sets().verify(call.path("name")))),
                Route.delete("/sets/{name}", this::removeSet),
                Route.get("/jobs/{job}", call -> call.reply(background.jobs().show(call.path("job")))),
                Route.delete("/jobs/{job}", call -> call.reply(background.jobs().cancel(call.path("job")))));
    }

    private static boolean consent(Call call) throws IOException {
        Fields body = call.body();
        boolean consent = body.flag("consent");
        body.requireNoOthers();
        return consent;
    }

    private void upload(Call call) throws IOException {
        Fields query = call.query();
        ImportSettings settings = ImportSettings.named(query.required("name"))
                .horizon(requireNonNullElse(query.integer("horizon"), ImportSettings.DEFAULT_HORIZON))
                .limit(query.integer("limit"))
                .hardOnly(query.flag("hard"))
                .source(query.text("source"))
                .licence(query.text("licence"))
                .build();
        String fileName = requireNonNullElse(query.text("file_name"), "an upload");
        query.requireNoOthers();
        if (call.http().isMultipart()) {
            throw new BadInputException("send the file itself as the body, not a form");
        }
        if (call.http().req().getContentLengthLong() > SetCards.MOST_UPLOAD_BYTES) {
            throw SetCards.tooLarge();
        }
        call.begun(background.sets().upload(call.http().req().getInputStream(), fileName, settings));
    }

    private void removeSet(Call call) throws InterruptedException {
        background.sets().remove(call.path("name"));
        call.done();
    }
}
