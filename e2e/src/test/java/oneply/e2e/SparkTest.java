package oneply.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import oneply.app.Laboratory;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunView;
import oneply.lab.run.Answered;
import oneply.lab.run.Progress;
import oneply.lab.run.Status;
import oneply.rules.testing.Prerequisites;
import oneply.store.journal.Database;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive on a real Spark, with executor processes on loopback. Spark is slow to start, so one run meets it all. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "runs the Unix launcher")
class SparkTest {
    private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    private static final String POSITIONS = "180";
    private static final int CALLS = 540;
    private static final int FIRST_CALLS = 210;

    @TempDir
    Path scratch;

    private final List<ProcessHandle> started = new ArrayList<>();
    private Path spark;
    private Path program;
    private Laboratory lab;
    private Process oneply;

    @BeforeEach
    void install() throws IOException {
        spark = Prerequisites.spark();
        program = ArchiveTest.unpackInto(scratch.resolve("my programs"));
        Files.writeString(scratch.resolve("spark-defaults.conf"), """
                spark.driver.host 127.0.0.1
                spark.driver.bindAddress 127.0.0.1
                spark.ui.enabled false
                spark.driver.extraJavaOptions %1$s
                spark.executor.extraJavaOptions %1$s
                """.formatted(QUICK_JVM));
        lab = new Laboratory(Map.of("ONEPLY_HOME", scratch.resolve("my data").toString()), Clock.systemUTC());
        Path weights = Prerequisites.checkout().resolve("inference/src/test/fixtures/llama");
        lab.models().addFolder("tiny", weights.toString(), Map.of(), false);
    }

    @AfterEach
    void endAll() throws InterruptedException {
        if (oneply != null) {
            oneply.descendants().forEach(started::add);
            started.forEach(ProcessHandle::destroyForcibly);
            awaitTheEndOf(started);
            lab.close();
        }
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void aRunOutlivesAnExecutorItsDriverAndItsOwnerAndScoresAsALocalOne() throws Exception {
        // The limit ends this part only once every task is in, however long Spark takes to repeat a lost one.
        start(
                "bench",
                "--model=tiny",
                "--limit=" + POSITIONS,
                "--max-calls=" + FIRST_CALLS,
                "--spark=local-cluster[2,1,1024]");
        while (lab.runs().list().isEmpty()) {
            letItWork();
        }
        String id = lab.runs().show("last").id();
        onceItPasses(0, id, () -> {
            busiest("CoarseGrainedExecutorBackend").destroyForcibly();
            assertThat(answers(id)).hasSizeLessThan(FIRST_CALLS);
        });
        oneply.waitFor();
        assertThat(status(id)).as(said()).isEqualTo(Status.STOPPED);
        assertThat(answers(id)).hasSize(FIRST_CALLS);

        // One task at a time, so that most of the work is unsent when the first answer comes.
        String[] resume = {"runs", "resume", id, "--spark=local[1]", "--concurrency=1", "--max-calls=" + CALLS};
        start(resume);
        onceItPasses(FIRST_CALLS, id, () -> busiest("deploy.SparkSubmit").destroyForcibly());
        assertThat(oneply.waitFor()).as(said()).isEqualTo(1);
        assertThat(said()).contains("lost its driver", "oneply runs resume " + id);
        assertThat(status(id)).isEqualTo(Status.FAILED);

        int kept = answers(id).size();
        start(resume);
        List<ProcessHandle> orphans = new ArrayList<>();
        onceItPasses(kept, id, () -> {
            assertThat(status(id)).isEqualTo(Status.RUNNING);
            orphans.add(busiest("deploy.SparkSubmit"));
            oneply.destroyForcibly().onExit().join();
        });
        assertThat(status(id)).isEqualTo(Status.INTERRUPTED);

        assertThat(answers(id)).hasSizeLessThan(CALLS);
        lab.runs().resume(id, LimitsRequest.NONE).execute(Progress.NONE, event -> {});
        start("bench", "--model=tiny", "--limit=" + POSITIONS);
        assertThat(oneply.waitFor()).as(said()).isZero();
        assertThat(answers(id)).hasSize(CALLS).isEqualTo(answers("last"));
        assertThat(scores(id)).isEqualTo(scores("last"));
        // The driver ends by itself.
        awaitTheEndOf(orphans);
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void aBaselineIsTimedOneCallAtATime() throws Exception {
        start("bench", "--model=random", "--limit=4", "--spark=local[2]");

        assertThat(oneply.waitFor()).as(said()).isZero();
        assertThat(answers("last")).hasSize(12);
        assertThat(said()).containsIgnoringWhitespaces("Timed at a concurrency of 1.");
    }

    /** Looks and acts under the journal's lock. The run can then commit nothing, so it cannot get ahead of a slow test. */
    private void onceItPasses(int answers, String id, Runnable act) throws IOException, InterruptedException {
        AtomicBoolean done = new AtomicBoolean();
        try (Database journal = new Database(scratch.resolve("my data/journal.db"), "journal")) {
            while (!done.get()) {
                letItWork();
                journal.inTransaction(() -> {
                    if (answers(id).size() > answers) {
                        act.run();
                        done.set(true);
                    }
                });
            }
        }
    }

    /** A dead process has no command line, even before it is reaped. */
    private static void awaitTheEndOf(List<ProcessHandle> processes) throws InterruptedException {
        while (processes.stream()
                .anyMatch(process ->
                        process.isAlive() && process.info().commandLine().isPresent())) {
            Thread.sleep(100);
        }
    }

    private void start(String... args) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(args).directory(scratch.toFile());
        builder.command().add(0, program.resolve("oneply").toString());
        builder.environment()
                .putAll(Map.of(
                        "ONEPLY_HOME", scratch.resolve("my data").toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS", QUICK_JVM,
                        "SPARK_HOME", spark.toString(),
                        "SPARK_CONF_DIR", scratch.toString(),
                        "SPARK_LOCAL_DIRS", scratch.toString(),
                        "ONEPLY_SPARK_WAIT", "600",
                        "SPARK_LOCAL_IP", "127.0.0.1"));
        oneply = builder.redirectErrorStream(true)
                .redirectOutput(scratch.resolve("said").toFile())
                .start();
        started.add(oneply.toHandle());
    }

    private String said() throws IOException {
        return Files.readString(scratch.resolve("said"));
    }

    /** Among the descendants of the command that is running. */
    private ProcessHandle busiest(String mainClass) {
        List<ProcessHandle> all = oneply.descendants().toList();
        started.addAll(all);
        return all.stream()
                .filter(process -> process.info().commandLine().orElse("").contains(mainClass))
                .max(Comparator.comparing(
                        process -> process.info().totalCpuDuration().orElseThrow()))
                .orElseThrow();
    }

    private void letItWork() throws IOException, InterruptedException {
        assertThat(oneply.waitFor(100, TimeUnit.MILLISECONDS)).as(said()).isFalse();
    }

    private Status status(String id) {
        return lab.runs().show(id).record().status();
    }

    private List<String> answers(String id) {
        List<Answered> answers = new ArrayList<>();
        lab.runs().show(id).events().replay(Set.of(Answered.class), event -> answers.add((Answered) event));
        return answers.stream()
                .sorted(Comparator.comparingLong(Answered::unit))
                .map(answer -> answer.unit() + answer.step() + answer.reply())
                .toList();
    }

    private JsonNode scores(String id) {
        RunView<?, ?> run = lab.runs().show(id);
        assertThat(run.record().status()).isEqualTo(Status.FINISHED);
        ObjectNode scores = run.json().retain("groups", "mate1", "depth", "verdict");
        assertThat(scores.at("/groups/mate2/n").asInt()).isPositive();
        return scores;
    }
}
