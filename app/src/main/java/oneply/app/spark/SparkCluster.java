package oneply.app.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import oneply.app.models.ModelCopy;
import oneply.app.report.Prose;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.DecisionModel;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.PromptedModel;
import oneply.lab.run.Call;
import oneply.lab.run.Cluster;
import oneply.lab.run.TaskResult;

/** A running {@code spark-submit}: tasks go to its input, and results come from its output. */
final class SparkCluster implements Cluster, AutoCloseable {
    private static final String SLOTS = "oneply slots ";
    private static final String RESULT = "oneply result ";
    private static final String FAILED = "oneply failed ";
    private static final String ENDED = "ended";
    private static final Duration BEFORE_NOTICE = Duration.ofSeconds(30);
    private static final int CLOSING_SECONDS = 10;
    private static final int LONGEST_CAUSE = 400;

    private final Process process;
    private final PrintWriter tasks;
    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final Options options;
    private int slots;
    private long idleSince = System.nanoTime();
    private boolean noticed;

    /**
     * How to run the job.
     *
     * @param log closed with the job
     * @param mostTasks at once
     * @param patience with a cluster that has no executor
     */
    record Options(String master, DriverLog log, int mostTasks, Duration patience, Consumer<String> note) {}

    private SparkCluster(Process process, Options options) {
        this.process = process;
        this.options = options;
        // It swallows the fault of a closed pipe, which the reader reports with its cause.
        this.tasks = new PrintWriter(process.outputWriter(UTF_8), true);
        Thread reader = new Thread(this::listen, "spark-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** Returns once an executor has loaded the model. */
    static SparkCluster start(ProcessBuilder submit, ModelCopy model, Options options) throws InterruptedException {
        SparkCluster cluster;
        try {
            cluster = new SparkCluster(
                    submit.redirectError(options.log().file().toFile()).start(), options);
        } catch (IOException e) {
            options.log().close();
            throw new FaultException("cannot start Spark: " + e.getMessage(), e);
        }
        try {
            cluster.tasks.println(JsonLine.write(model));
            cluster.awaitModel();
            return cluster;
        } catch (RuntimeException | InterruptedException e) {
            cluster.close();
            throw e;
        }
    }

    /** A task waits behind each that runs, which also tells dynamic allocation to grow. */
    @Override
    public int capacity() {
        return Math.min(options.mostTasks(), 2 * Math.max(1, slots));
    }

    @Override
    public void submit(long task, DecisionModel model, List<Call> calls) {
        int horizon = PromptedModel.baseOf(model) instanceof Baseline baseline
                ? baseline.horizon()
                : Baseline.DEFAULT_HORIZON;
        tasks.println(JsonLine.write(new Task(task, horizon, model.declaration().prompt(), calls)));
    }

    @Override
    public Optional<TaskResult> poll(Duration patience) throws InterruptedException {
        String line = heard.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
        if (line == null) {
            requireExecutor();
        } else if (line.startsWith(RESULT)) {
            return Optional.of(JsonLine.read(line.substring(RESULT.length()), TaskResult.class));
        } else if (line.startsWith(SLOTS)) {
            slots = Integer.parseInt(line.substring(SLOTS.length()));
            idleSince = System.nanoTime();
        } else if (line.startsWith(FAILED)) {
            throw fault("failed: " + Prose.clip(line.substring(FAILED.length()), LONGEST_CAUSE));
        } else {
            throw fault("lost its driver, which ended with status " + process.waitFor() + lastWords());
        }
        return Optional.empty();
    }

    /** The job ends with its input. */
    @Override
    public void close() {
        tasks.close();
        try {
            if (!process.waitFor(CLOSING_SECONDS, TimeUnit.SECONDS)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            process.destroy();
            Thread.currentThread().interrupt();
        }
        options.log().close();
    }

    /** The first task asks nothing, and waits for an executor: the job must know its cores before the model loads. */
    private void awaitModel() throws InterruptedException {
        Duration moment = Duration.ofMillis(100);
        while (slots == 0) {
            var unused = poll(moment);
        }
        tasks.println(JsonLine.write(new Task(0, Baseline.DEFAULT_HORIZON, null, List.of())));
        Optional<TaskResult> result = Optional.empty();
        while (result.isEmpty()) {
            result = poll(moment);
        }
        result.map(TaskResult::failure).ifPresent(failure -> {
            throw new NotReadyException(String.valueOf(failure.message()));
        });
    }

    private void requireExecutor() {
        Duration idle = slots > 0 ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - idleSince);
        if (idle.compareTo(options.patience()) > 0) {
            throw fault("gave no executor for " + options.patience().toSeconds()
                    + " s. Check that its workers run, have" + " free cores and memory, and can reach this machine. "
                    + Spark.WAIT + " sets the seconds to wait");
        } else if (idle.compareTo(BEFORE_NOTICE) > 0 && !noticed) {
            noticed = true;
            options.note()
                    .accept("Waiting for a Spark executor. Spark's log is "
                            + options.log().file());
        }
    }

    /** The job closes each line with a tab, which one that its death cut short lacks. Other lines are not the job's. */
    private void listen() {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (Stream.of(RESULT, SLOTS, FAILED).anyMatch(line::startsWith) && line.endsWith("\t")) {
                    heard.add(line.strip());
                }
            }
        } catch (IOException ignored) {
            // The process has ended.
        } finally {
            heard.add(ENDED);
        }
    }

    /** What {@code spark-submit} said of a job that it could not start. */
    private String lastWords() {
        try {
            return new String(Files.readAllBytes(options.log().file()), UTF_8)
                    .lines()
                    .filter(line -> line.matches("(Error|Exception in thread \"main\"|JAVA_HOME).*"))
                    .findFirst()
                    .map(line ->
                            ": " + Prose.clip(line.replaceFirst("^Exception in thread \\S+ \\S+ ", ""), LONGEST_CAUSE))
                    .orElse("");
        } catch (IOException e) {
            return "";
        }
    }

    private FaultException fault(String what) {
        return new FaultException("Spark at " + options.master() + " " + what.replaceFirst("\\.$", "") + ". Its log is "
                + options.log().keep());
    }
}
