package oneply.app.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.testing.Cli;
import oneply.inference.Architecture;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.run.Call;
import oneply.lab.run.TaskResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutorWorkerTest {
    private static final Request REQUEST =
            Request.of("Grüße\naus Köln \u2028", new Question.YesNo("german", "It is German."));

    @TempDir
    Path scratch;

    private Cli cli;
    private Path folder;

    @BeforeEach
    void addModel() throws IOException {
        cli = Cli.in(scratch.resolve("driver"));
        folder = TinyCheckpoints.copy(Architecture.LANGUAGE, scratch.resolve("tiny"));
        cli.json("models", "add", "tiny", "--path", folder.toString());
    }

    private Laboratory driver() {
        return new Laboratory(cli.environment(), Clock.systemUTC());
    }

    private String setup(String model) {
        try (Laboratory lab = driver()) {
            return JsonLine.write(lab.models().copyOf(model));
        }
    }

    private ExecutorWorker worker(String setup) {
        return new ExecutorWorker(
                setup, Map.of("ONEPLY_HOME", scratch.resolve("executor").toString()));
    }

    private Reply answeredHere(String name) throws Exception {
        try (Laboratory lab = driver();
                DecisionModel model = lab.models().open(name)) {
            return model.decide(REQUEST);
        }
    }

    private static TaskResult ask(ExecutorWorker worker) {
        Task task = new Task(7, 3, null, List.of(new Call(0, "item", REQUEST)));
        return JsonLine.read(worker.apply(JsonLine.write(task)), TaskResult.class);
    }

    @Test
    void itAnswersAsTheDriverWouldAndLoadsTheModelOnce() throws Exception {
        Reply expected = answeredHere("tiny");
        ExecutorWorker worker = worker(setup("tiny"));

        assertThat(ask(worker).answers().get(0).reply()).isEqualTo(expected);
        Files.delete(folder.resolve("config.json"));
        assertThat(ask(worker).answers().get(0).reply()).isEqualTo(expected);
    }

    @Test
    void oneChangedByteIsRefusedAndAFileThatIsNotReadIsNot() throws IOException {
        String setup = setup("tiny");
        Files.writeString(folder.resolve("README.md"), "notes");
        assertThat(ask(worker(setup)).failure()).isNull();

        byte[] weights = Files.readAllBytes(folder.resolve("model.safetensors"));
        weights[weights.length / 2] ^= 1;
        Files.write(folder.resolve("model.safetensors"), weights);

        TaskResult result = ask(worker(setup));
        assertThat(result.answers()).isEmpty();
        assertThat(result.failure().message()).contains("The file model.safetensors of 'tiny' differs");
    }

    @Test
    void anAbsentModelNamesTheExecutorAndTheRemedy() throws IOException {
        String setup = setup("tiny");
        Files.move(folder, scratch.resolve("elsewhere"));

        assertThat(ask(worker(setup)).failure().message())
                .contains("on the Spark executor", scratch.resolve("executor").toString())
                .contains(folder + " is not a folder", "Executors download nothing");
    }

    @Test
    void noOtherModelsDeclarationIsSent() {
        cli.json(
                "models",
                "add",
                "own",
                "--model",
                "m",
                "--format",
                "systemone",
                "--url",
                "http://127.0.0.1:1/private-address");

        assertThat(setup("tiny")).contains("tiny").doesNotContain("private-address");
    }
}
