package oneply.app.cli.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import oneply.app.cli.Main;
import oneply.app.cli.Terminal;
import oneply.app.testing.Cli.Result;
import oneply.download.testing.FileServer;
import oneply.inference.Architecture;
import oneply.inference.testing.TinyCheckpoints;
import oneply.models.testing.TinyHub;
import oneply.models.testing.TinyRepository;
import oneply.store.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line with the tiny checkpoints pinned in the place of the real ones. */
class LocalModelsCommandTests {
    private static final String ENDGAME = "8/8/8/4k3/8/8/4K3/R7 w - - 96 80";

    private final FileServer hub = TinyHub.serve();

    @TempDir
    Path root;

    @AfterEach
    void stop() {
        hub.close();
    }

    @Test
    void withoutConsentNoHostIsContacted() throws IOException {
        importSet();
        Result declined = typing("n\n", "models", "download", "vega");
        assertThat(declined.status()).isEqualTo(2);
        assertThat(declined.err()).contains("tiny/vega and tiny/qwen", TinyHub.REVISION, "MIT", "Download:", "--yes");
        assertThat(run("bench", "--model", "laya", "--set", "few").err()).contains("'laya'", "models download laya");
        assertThat(run("models", "check", "laya").status()).isEqualTo(2);
        assertThat(done("bench", "--model", "laya", "--set", "few", "--dry-run"))
                .contains("not ready", "Calls: ");
        assertThat(done("models", "list", "--json")).contains("\"state\":\"absent\"");
        assertThat(done("runs", "list", "--json").strip()).isEqualTo("[]");
        assertThat(hub.requests()).isEmpty();
    }

    @Test
    void aLanguageModelFromTheHubNeedsConsentAndThenRunsLikeAnyOther() throws Exception {
        importSet();
        new TinyRepository("qwen3").serve(hub, "main");
        Result declined = typing("n\n", "models", "add", "chat", "--hub", TinyRepository.ID);
        assertThat(declined.status()).isEqualTo(2);
        assertThat(declined.err()).contains(TinyRepository.ID, TinyHub.REVISION, "mit", "--yes");
        assertThat(hub.requests()).allMatch(request -> request.path().startsWith("/api/"));

        assertThat(done("models", "add", "chat", "--hub", TinyRepository.ID, "--yes"))
                .contains("Saved chat");
        int requests = hub.requests().size();
        assertThat(run("models", "add", "chat", "--hub", TinyRepository.ID, "--yes")
                        .err())
                .contains("--replace");
        assertThat(done("models", "check", "chat"))
                .contains("no published test vectors", "int8 against float32, on 18 chess questions");
        assertThat(done("bench", "--model", "chat", "--set", "few")).contains("label mass");
        assertThat(done("runs", "export", "last", "--format", "jsonl")).contains("x_label_mass");
        assertThat(done("play", "--white", "chat", "--black", "chat", "--fen", ENDGAME, "--json"))
                .contains("\"status\":\"finished\"");
        assertThat(hub.requests()).hasSize(requests);

        assertThat(done("models", "remove", "chat")).contains("that oneply kept for it");
        assertThat(root.resolve("data/models/hub")).isEmptyDirectory();
    }

    @Test
    void aLanguageModelsFolderIsRefusedAtOnceIfItsTemplateCannotServe() throws IOException {
        Path folder = TinyCheckpoints.copy(Architecture.LANGUAGE, root.resolve("chat"));
        assertThat(done("models", "add", "good", "--path", folder.toString())).contains("Saved good");
        Files.writeString(folder.resolve("chat_template.jinja"), "{{ messages[0].content }}<think>");
        Result thinking = run("models", "add", "bad", "--path", folder.toString());
        assertThat(thinking.status()).isEqualTo(2);
        assertThat(thinking.err()).contains("by thinking");
        Files.move(folder.resolve("model.safetensors"), folder.resolve("pytorch_model.bin"));
        assertThat(run("models", "add", "bad", "--path", folder.toString()).err())
                .contains("pickle");
    }

    @ParameterizedTest
    @ValueSource(strings = {"laya", "vega"})
    void downloadCheckBenchPlayAndRemove(String name) throws IOException {
        importSet();
        Result download = typing("y\n", "models", "download", name);
        assertThat(download.status()).as(download.err()).isZero();
        assertThat(download.out()).contains("is downloaded", "DIFFERS", "published: 0.", "here: ");
        int requests = hub.requests().size();
        assertThat(done("models", "download", name)).contains("already on this machine");

        Result check = run("models", "check", name, "--precision", "float32");
        assertThat(check.status()).isOne();
        assertThat(check.out()).contains("chosen", "DIFFERS", "still runs");
        assertThat(done("bench", "--model", name, "--set", "few")).contains("unverified");
        assertThat(done("runs", "export", "last", "--format", "md")).contains("unverified");
        assertThat(done("play", "--white", name, "--black", name, "--fen", ENDGAME, "--json"))
                .contains("\"status\":\"finished\"", "unverified");
        assertThat(hub.requests()).hasSize(requests);

        assertThat(done("models", "remove", name)).contains("Deleted");
        assertThat(root.resolve("data/models").resolve(name)).isEmptyDirectory();
        assertThat(run("models", "download", name).err()).contains("nothing was downloaded");
    }

    @Test
    void aModelPathServesEveryCommandAndIsStoredNowhere() throws IOException {
        importSet();
        Path copy = TinyCheckpoints.copy(Architecture.LAYA, root.resolve("my copy"));
        String laya = "--model-path=laya=" + copy;
        String vega = "--model-path=vega=" + TinyCheckpoints.folder(Architecture.VEGA);
        assertThat(done(laya, "models", "list", vega, "--json")).doesNotContain("\"absent\"");
        done("bench", "--model", "laya", "--set", "few", "--max-calls", "2", laya);
        assertThat(run("runs", "resume", "last", "--max-calls", "99").err()).contains("--model-path laya=DIR");
        assertThat(done("runs", "resume", "last", "--max-calls", "99", laya, "--json"))
                .contains("\"status\":\"finished\"");
        assertThat(done("runs", "export", "last", "--format", "jsonl"))
                .contains("have not been run")
                .doesNotContain("my copy");

        done("models", "add", "laya", "--path", copy.toString());
        assertThat(done("models", "download", "laya")).contains("already on this machine", "my copy");
        assertThat(done("models", "remove", "laya")).contains("no file was deleted");
        assertThat(copy.resolve("model.safetensors")).exists();
        assertThat(run("models", "list", "--model-path", "jev=" + copy).err()).contains("no local model 'jev'");
        assertThat(run("models", "list", laya + "x").err()).contains("no such folder");
        assertThat(hub.requests()).isEmpty();
    }

    @Test
    void aFineTuneRunsFromItsFolderAndSaysThatItHasNoVectors() throws IOException {
        importSet();
        Path copy = TinyCheckpoints.copy(Architecture.VEGA, root.resolve("my copy"));
        assertThat(run("models", "add", "tuned", "--path", root.toString()).err())
                .contains("holds no config.json");
        done("models", "add", "tuned", "--path", copy.toString());
        assertThat(done("models", "check", "tuned", "--precision", "float32"))
                .contains("chosen", "no published test vectors");
        assertThat(done("bench", "--model", "tuned", "--set", "few")).contains("no published test vectors");
        assertThat(done("runs", "export", "last", "--format", "jsonl")).doesNotContain("my copy");
        Files.write(copy.resolve("engine.safetensors"), new byte[3]);
        assertThat(run("models", "check", "tuned").err()).contains("'tuned'", "engine.safetensors is cut short");
        done("models", "remove", "tuned");
        assertThat(copy.resolve("vega_config.json")).exists();
    }

    @Test
    void int8IsAModelOfItsOwnNameInEveryResultAndOnResume() throws IOException {
        importSet();
        done(
                "models",
                "add",
                "chat",
                "--path",
                TinyCheckpoints.folder(Architecture.LANGUAGE).toString());
        Path kept = root.resolve("data/models/int8/chat");
        done("bench", "--model", "chat", "--precision", "int8", "--set", "few", "--dry-run");
        done("models", "check", "chat", "--precision", "float32");
        assertThat(kept).doesNotExist();

        assertThat(done("bench", "--model", "chat", "--precision", "int8", "--set", "few", "--max-calls", "2"))
                .contains("chat:int8");
        assertThat(done("models", "remove", "chat:int8")).contains("Deleted the int8 weights of chat");
        assertThat(run("runs", "resume", "last", "--precision", "float32").status())
                .isEqualTo(2);
        assertThat(done("runs", "resume", "last", "--max-calls", "99", "--json"))
                .contains("\"status\":\"finished\"");
        assertThat(done("runs", "export", "last", "--format", "jsonl")
                        .lines()
                        .filter(line -> line.contains("\"type\":\"answered\"")))
                .hasSize(6)
                .allMatch(line -> line.contains("+int8.1"));
        for (String format : List.of("csv", "md", "html")) {
            assertThat(done("runs", "export", "last", "--format", format)).contains("chat:int8");
        }
        done("play", "--white", "chat", "--black", "random", "--precision", "int8", "--fen", ENDGAME);
        assertThat(done("runs", "export", "last", "--format", "pgn")).contains("[White \"chat:int8\"]");
        done("play", "--white", "chat", "--black", "chat:int8", "--fen", ENDGAME);
        assertThat(done("runs", "export", "last", "--format", "pgn"))
                .contains("[White \"chat\"]", "[Black \"chat:int8\"]");
        assertThat(typing("uci\nquit\n", "uci", "--model", "chat", "--precision", "int8")
                        .out())
                .contains("chat:int8");

        assertThat(Json.MAPPER
                        .readTree(done("models", "check", "chat:int8", "--json"))
                        .at("/int8/mean_shift")
                        .asDouble())
                .isBetween(1e-5, 0.05);
        done("models", "remove", "chat");
        assertThat(kept).doesNotExist();
    }

    @Test
    void eachPrecisionHasItsOwnConcurrencyAndFits() {
        done(
                "models",
                "add",
                "chat",
                "--path",
                TinyCheckpoints.folder(Architecture.LANGUAGE).toString());
        for (String precision : List.of("float32", "int8")) {
            done(
                    "bench",
                    "--model",
                    "chat",
                    "--precision",
                    precision,
                    "--limit",
                    "32",
                    "--questions",
                    "move",
                    "--format",
                    "fen",
                    "--options",
                    "2");
            int atOnce =
                    precision.equals("int8") ? Math.min(2, Runtime.getRuntime().availableProcessors()) : 1;
            assertThat(done("runs", "export", "last", "--format", "jsonl")).contains("\"concurrency\":" + atOnce + ",");
            done("calibrate", "last", "--save", "fit-" + precision);
        }
        assertThat(done("bench", "--model", "fit-int8", "--limit", "1", "--questions", "move"))
                .contains("fit-int8:int8");
        assertThat(run("bench", "--model", "fit-float32", "--precision", "int8").err())
                .contains("in float32, and does not hold for those in int8", "Run chat:int8");
        assertThat(run("bench", "--model", "fit-int8", "--precision", "float32").err())
                .contains("--precision is float32, but fit-int8:int8 runs in int8");
    }

    @ParameterizedTest
    @CsvSource({
        "bench --model jev --precision int8, jev runs on a server",
        "bench --model jev:int8, its server decides its precision",
        "skills --model random --precision int8, random is a baseline",
        "models check random:int8, it is a baseline",
        "play --white random --black stockfish-lite:elo=1320 --precision int8, stockfish-lite:elo=1320 is no model",
        "bench --model laya --precision int8 --answers a.jsonl, --precision does not go with",
        "bench --model laya --precision int4, must be one of float32",
        "bench --model laya:int8 --precision float32, laya:int8 runs in int8",
        "bench --model laya:int8, models download laya`",
        "bench --model nobody:int8, no model 'nobody'"
    })
    void aPrecisionThatCannotApplyIsRefused(String command, String cause) {
        Result refused = run(command.split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(cause);
    }

    private void importSet() throws IOException {
        Path file = Files.writeString(
                root.resolve("few.fen"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n7k/8/5K2/8/8/8/8/R7 w - - 0 1\n");
        done("sets", "import", file.toString(), "--name", "few");
    }

    private String done(String... args) {
        Result result = run(args);
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private Result run(String... args) {
        return typing("", args);
    }

    private Result typing(String input, String... args) {
        Map<String, String> environment = Map.of(
                "ONEPLY_HOME", root.resolve("data").toString(),
                "HOME", root.toString(),
                "HF_ENDPOINT", hub.address("").toString());
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new BufferedReader(new StringReader(input)), new PrintWriter(out), new PrintWriter(err), false, false);
        return new Result(Main.run(environment, TinyHub.MODELS, terminal, args), out.toString(), err.toString());
    }
}
