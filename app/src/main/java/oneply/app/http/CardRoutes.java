package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import oneply.app.http.openapi.Shape;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.background.EngineCards;
import oneply.app.server.background.Job;
import oneply.app.server.background.ListedEngine;
import oneply.app.server.background.ListedModel;
import oneply.app.server.background.ListedSet;
import oneply.app.server.background.ModelCards;
import oneply.app.server.background.SetCards;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Setting;
import oneply.rules.MateSolver;
import oneply.store.sets.importing.ImportReport;
import oneply.store.sets.importing.ImportSettings;
import org.jspecify.annotations.Nullable;

/** Models, engines, sets and their jobs. They tell of this machine, so none is open to visitors. */
record CardRoutes(BackgroundWork background) {
    private static final Shape JOB = Shape.of(Job.class);

    private record Consent(
            @Setting(help = "The user has seen the offer on the card, and agrees to it.")
            boolean consent) {}

    private record Upload(
            @Setting(
                    label = "Name",
                    help = "The new set's name. Left empty in a form, it is the file's.",
                    required = true)
            String name,

            @Setting(help = "What the manifest credits and messages call the file.", byDefault = "an upload")
            String fileName,

            @Setting(
                    label = "Horizon",
                    help = "Search for mates this deep.",
                    byDefault = "" + ImportSettings.DEFAULT_HORIZON,
                    min = ImportSettings.MIN_HORIZON,
                    max = MateSolver.MAX_HORIZON)
            int horizon,

            @Setting(label = "Most positions", help = "Default: all.", min = 1) @Nullable
            Integer limit,

            @Setting(label = "Hard only", help = "Keep only mates that shortcuts seldom find.")
            boolean hard,

            @Setting(label = "Source", help = "Whom to credit.") @Nullable
            String source,

            @Setting(label = "Licence", help = "The positions' licence.") @Nullable
            String licence) {}

    List<Route> all() {
        ModelCards models = background.models();
        EngineCards engines = background.engines();
        SetCards sets = background.sets();
        return List.of(
                Route.get(
                        "/models",
                        call -> call.reply(models.list()),
                        named("listModels", "The models and baselines").gives(Shape.listOf(ListedModel.class))),
                Route.post(
                        "/models/{name}/check",
                        call -> call.begun(models.check(call.path("name"), call.who())),
                        named(
                                        "checkModel",
                                        "Ask a question of each type, which a paid model bills. For a local model the result also says how far int8 moves its answers.")
                                .begins(JOB)),
                Route.post(
                        "/models/{name}/download",
                        call -> call.begun(models.download(
                                call.path("name"), call.body(Consent.class).consent())),
                        named("downloadModel", "Consent to a download and begin it. 409 without consent.")
                                .takes(Consent.class)
                                .begins(JOB)),
                Route.post(
                        "/models/{name}/load",
                        call -> call.begun(models.load(call.path("name"))),
                        named("loadModel", "Load a local model and keep it in memory")
                                .begins(JOB)),
                Route.post(
                        "/models/{name}/unload",
                        call -> call.reply(models.unload(call.path("name"))),
                        named("unloadModel", "Free a local model's memory").gives(ListedModel.class)),
                Route.get(
                        "/engines",
                        call -> call.reply(engines.list()),
                        named("listEngines", "The engines").gives(Shape.listOf(ListedEngine.class))),
                Route.post(
                        "/engines/{name}/install",
                        call -> call.begun(engines.install(
                                call.path("name"), call.body(Consent.class).consent())),
                        named("installEngine", "Consent to an installation and begin it. 409 without consent.")
                                .takes(Consent.class)
                                .begins(JOB)),
                Route.post(
                        "/engines/{name}/check",
                        call -> call.begun(engines.check(call.path("name"))),
                        named("checkEngine", "Start an engine and ask it for one move")
                                .begins(JOB)),
                Route.get(
                        "/sets",
                        call -> call.reply(sets.list()),
                        named("listSets", "The position sets, each hashed again")
                                .gives(Shape.listOf(ListedSet.class))),
                Route.post(
                        "/sets",
                        this::upload,
                        named(
                                        "uploadSet",
                                        "Upload a file, then label and store its positions. The body is the file itself: anything that `oneply sets import` reads. 413 beyond upload_bytes.")
                                .query(Upload.class)
                                .takesFile()
                                .begins(JOB.with(Map.of(
                                                "result",
                                                Shape.of(ImportReport.class).or(Shape.NULL)))
                                        .named("ImportJob"))),
                Route.post(
                        "/sets/{name}/verify",
                        call -> call.begun(sets.verify(call.path("name"))),
                        named("verifySet", "Label a set again and compare").begins(JOB)),
                Route.delete(
                        "/sets/{name}",
                        this::removeSet,
                        named("removeSet", "Remove a set; runs on it keep their results")),
                Route.get(
                        "/imports",
                        call -> call.reply(background.jobs().imports()),
                        named("listImports", "The imports that are running, newest first")
                                .gives(JOB.list())),
                Route.get(
                        "/jobs/{job}",
                        call -> call.reply(background.jobs().show(call.path("job"))),
                        named("showJob", "A background job").gives(JOB)),
                Route.delete(
                        "/jobs/{job}",
                        call -> call.reply(background.jobs().cancel(call.path("job"))),
                        named("cancelJob", "Cancel a job; a download resumes next time")
                                .gives(JOB)));
    }

    private void upload(Call call) throws IOException {
        Upload upload = call.query().readAll(Upload.class);
        ImportSettings settings = ImportSettings.named(upload.name())
                .horizon(upload.horizon())
                .limit(upload.limit())
                .hardOnly(upload.hard())
                .source(upload.source())
                .licence(upload.licence())
                .build();
        if (call.http().isMultipart()) {
            throw new BadInputException("send the file itself as the body, not a form");
        }
        if (call.http().req().getContentLengthLong() > SetCards.MOST_UPLOAD_BYTES) {
            throw SetCards.tooLarge();
        }
        call.begun(background.sets().upload(call.http().req().getInputStream(), upload.fileName(), settings));
    }

    private void removeSet(Call call) throws InterruptedException {
        background.sets().remove(call.path("name"));
        call.done();
    }
}
