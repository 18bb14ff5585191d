package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import oneply.app.testing.WebClient;
import oneply.download.testing.FileServer;
import oneply.inference.Architecture;
import oneply.inference.testing.TinyCheckpoints;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.ErrorReply;
import oneply.models.testing.FakeServer;
import oneply.models.testing.TinyHub;
import oneply.models.testing.TinyRepository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class CardTests {
    private static final String MATES =
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\nnot chess\n7k/6pp/8/8/8/8/8/R3K3 w - - 0 1\n";

    @TempDir
    private Path home;

    @Test
    void aFailureStaysOnItsCardAcrossARestartUntilTheNextSuccess() {
        try (FakeServer model = FakeServer.start(Dialect.TYPESAFE).always(ErrorReply.HTML_502)) {
            try (Served served = Served.locally(home, model.environment())) {
                JsonNode job = served.client.job(served.client.post("/api/models/jev/check", ""));
                assertThat(job.path("status").asText()).isEqualTo("failed");
                assertThat(card(served, "models", "jev").path("job")).isEqualTo(job);
            }
            try (Served served = Served.locally(home, model.environment())) {
                assertThat(card(served, "models", "jev")
                                .at("/last_failure/message")
                                .asText())
                        .contains("502");
                model.always(Behaviour.ANSWER);
                assertThat(served.client
                                .job(served.client.post("/api/models/jev/check", ""))
                                .at("/result/ok")
                                .asBoolean())
                        .isTrue();
                assertThat(card(served, "models", "jev").path("last_failure").isNull())
                        .isTrue();
            }
        }
    }

    @Test
    void aCardHasOneJobAtATimeAndACancelledOneIsNoFailure() {
        try (FakeServer model = FakeServer.start(Dialect.TYPESAFE).always(Behaviour.STALL);
                Served served = Served.locally(home, model.environment())) {
            String job = "/api/jobs/"
                    + served.client
                            .post("/api/models/jev/check", "")
                            .ok()
                            .path("id")
                            .asText();
            assertThat(served.client.post("/api/models/jev/check", "").error(409))
                    .contains("busy");
            served.client.send("DELETE", job, "").ok();
            assertThat(served.client.atRest(job).path("status").asText()).isEqualTo("cancelled");
            assertThat(card(served, "models", "jev").path("last_failure").isNull())
                    .isTrue();
        }
    }

    @Test
    void anUploadBecomesASetThatCannotBeRunOnceItIsEdited() throws IOException {
        Path abandoned = Files.createFile(
                Files.createDirectories(home.resolve("uploads")).resolve("killed.part"));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        try (Served served = Served.locally(home, Map.of())) {
            WebClient client = served.client;
            JsonNode report = client.job(
                            client.send("POST", "/api/sets?name=mine&horizon=2&file_name=folder/mates.fen", MATES))
                    .path("result");
            assertThat(report.path("imported").asInt()).isEqualTo(2);
            assertThat(report.at("/skipped/0/line").asInt()).isEqualTo(2);
            assertThat(card(served, "sets", "mine").path("source").asText()).isEqualTo("mates.fen");
            assertThat(client.send("POST", "/api/sets?name=mine", MATES).error(400))
                    .contains("already exists");
            assertThat(client.send("POST", "/api/sets?name=../up", MATES).error(400))
                    .contains("cannot name a set");
            assertThat(client.send("POST", "/api/sets?name=other&file=mates.fen", "")
                            .error(400))
                    .contains("'file'");
            assertThat(client.job(client.send("POST", "/api/sets?name=empty&file_name=e.csv", ""))
                            .path("error")
                            .asText())
                    .contains("e.csv");
            assertThat(home.resolve("uploads")).isEmptyDirectory();

            Path positions =
                    home.resolve("sets/mine." + report.path("sha256").asText().substring(0, 12) + ".jsonl");
            Files.writeString(positions, Files.readString(positions).replace("\"mate_in\":1", "\"mate_in\":2"));
            assertThat(client.post("/api/runs", "{'kind': 'benchmark', 'model': 'random', 'set': 'mine'}")
                            .error(409))
                    .contains("mine");
            assertThat(client.job(client.post("/api/sets/mine/verify", ""))
                            .path("error")
                            .asText())
                    .contains("does not verify");
            assertThat(card(served, "sets", "mine").path("status").asText()).isEqualTo("changed");
        }
    }

    @Test
    void aStudyFreesEachModelInInt8BeforeItLoadsTheNext() {
        try (Served served = Served.locally(home, Map.of())) {
            served.cli.json(
                    "models",
                    "add",
                    "chat",
                    "--path",
                    TinyCheckpoints.folder(Architecture.LANGUAGE).toString());

            String study = served.client.complete(
                    "{'kind': 'study', 'model': ['chat', 'random'], 'precision': 'int8', 'test': ['grade'], 'limit': 2}");

            assertThat(served.client.get(study).ok().path("status").asText()).isEqualTo("finished");
            assertThat(card(served, "models", "chat").path("loaded").asBoolean(true))
                    .isFalse();
        }
    }

    @Test
    void aModelWithoutTestVectorsIsDownloadedWithoutAFailure() throws Exception {
        try (FileServer hub = TinyHub.serve();
                Served served = Served.withTinyModels(home, hub)) {
            new TinyRepository("llama").serve(hub, "main");
            served.cli.json("models", "add", "chat", "--hub", TinyRepository.ID, "--yes");
            Files.delete(home.resolve("models/hub/chat/" + TinyHub.REVISION + "/tokenizer.json"));

            JsonNode job = served.client.job(served.client.post("/api/models/chat/download", "{'consent': true}"));

            assertThat(job.path("status").asText()).as(job.toString()).isEqualTo("done");
            assertThat(card(served, "models", "chat").path("ready").asBoolean()).isTrue();
        }
    }

    @Test
    void aLocalModelIsDownloadedOnlyWithConsentAndThenLoadsAndUnloads() {
        try (FileServer hub = TinyHub.serve();
                Served served = Served.withTinyModels(home, hub)) {
            WebClient client = served.client;
            long bytes = card(served, "models", "laya").at("/offer/bytes").asLong();
            assertThat(client.post("/api/models/laya/download", "{'consent': false}")
                            .error(409))
                    .contains("laya", "consent");
            assertThat(client.post("/api/runs", "{'kind': 'benchmark', 'model': 'laya'}")
                            .error(409))
                    .contains("laya");
            assertThat(hub.requests()).isEmpty();

            JsonNode download = client.job(client.post("/api/models/laya/download", "{'consent': true}"));
            assertThat(download.path("done").asLong())
                    .isPositive()
                    .isLessThanOrEqualTo(bytes)
                    .isEqualTo(download.path("total").asLong());
            // Random weights cannot give the published answers, and the card must say so.
            assertThat(card(served, "models", "laya").at("/last_failure/message"))
                    .isEqualTo(download.at("/result/summary"));
            assertThat(client.post("/api/models/laya/unload", "")
                            .ok()
                            .path("loaded")
                            .asBoolean())
                    .isFalse();
            assertThat(client.job(client.post("/api/models/laya/load", ""))
                            .path("status")
                            .asText())
                    .isEqualTo("done");
            assertThat(card(served, "models", "laya").path("loaded").asBoolean())
                    .isTrue();

            String inInt8 = "{'kind': 'benchmark', 'model': '%s', 'limit': 1, 'precision': 'int8'}";
            assertThat(client.post("/api/runs", inInt8.formatted("laya"))
                            .ok()
                            .at("/settings/model")
                            .asText())
                    .isEqualTo("laya:int8");
            assertThat(client.post("/api/runs", inInt8.formatted("random")).error(400))
                    .contains("precision", "random is a baseline");
        }
    }

    @Test
    void aPassedCheckIsNotShownOnceTheFilesHaveGone() throws IOException {
        try (Served served = Served.locally(home, Map.of())) {
            Path folder = TinyCheckpoints.copy(Architecture.LAYA, home.resolve("tuned"));
            served.cli.json("models", "add", "tuned", "--path", folder.toString());
            served.client.job(served.client.post("/api/models/tuned/check", ""));
            assertThat(card(served, "models", "tuned").at("/job/status").asText())
                    .isEqualTo("done");
            served.client.post("/api/models/tuned/unload", "").ok();

            Files.move(folder, home.resolve("moved"));

            assertThat(card(served, "models", "tuned").path("ready").asBoolean())
                    .isFalse();
            assertThat(card(served, "models", "tuned").path("job").isNull()).isTrue();
        }
    }

    @Test
    void theRunsThatNeedASetAreNamedBeforeAndAfterItIsRemoved() {
        try (Served served = Served.locally(home, Map.of())) {
            WebClient client = served.client;
            client.job(client.send("POST", "/api/sets?name=mine", MATES));
            client.complete("{'kind': 'benchmark', 'model': 'random', 'set': 'mine'}");
            String run = client.complete("{'kind': 'probe', 'model': 'random', 'set': 'mine', 'max_calls': 1}");
            String id = client.get(run).ok().path("id").asText();

            assertThat(card(served, "sets", "mine").path("unfinished_runs")).hasToString("[\"" + id + "\"]");
            assertThat(served.cli.run("sets", "remove", "mine").err()).contains("cannot be resumed", id);
            assertThat(client.post(run + "/resume", "").error(409)).contains("mine has been removed");
        }
    }

    private static JsonNode card(Served served, String shelf, String name) {
        return served.client
                .get("/api/" + shelf)
                .ok()
                .valueStream()
                .filter(card -> card.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
