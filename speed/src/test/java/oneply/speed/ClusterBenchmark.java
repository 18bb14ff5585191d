package oneply.speed;

import static oneply.speed.Figures.print;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import oneply.app.Laboratory;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.rules.testing.Prerequisites;
import oneply.store.journal.StoredRun;

/**
 * Runs on the Spark in SPARK_HOME, with executor processes on loopback. A rate counts from the commit that passes a fifth
 * of the run to the last before its final 2%, so it leaves out Spark's start and end. Arguments, one of:
 *
 * <ul>
 *   <li>{@code executors FOLDER [POSITIONS]}: the model in that folder on one executor of one core, then on two;
 *   <li>{@code processes FOLDER [POSITIONS]}: the same without Spark, which is the most that this machine allows;
 *   <li>{@code commits}: a model that takes no time, on 6,000 puzzles.
 * </ul>
 */
public final class ClusterBenchmark {
    private static final double EXECUTORS_TARGET = 1.8;
    private static final double COMMITS_TARGET = 2000;
    private static final int EVENTS_OF_A_POSITION = 7;
    private static final int POLL_MS = 50;

    /** {@code driverSeconds} is the processor time of oneply and Spark's driver. */
    private record Mark(long event, double seconds, double driverSeconds) {}

    private record Rates(double answers, double answersOfTheDriver, double wholeSeconds) {}

    private ClusterBenchmark() {}

    public static void main(String[] args) throws Exception {
        String part = args.length == 0 ? "" : args[0];
        int positions = args.length > 2 ? Integer.parseInt(args[2]) : 100;
        if (part.equals("commits")) {
            System.exit(commits() >= COMMITS_TARGET ? 0 : 1);
        } else if (part.equals("executors") && args.length > 1) {
            Rates one = bench(args[1], positions, 1);
            Rates two = bench(args[1], 2 * positions, 2);
            print(
                    "one executor: %.2f questions/s; %d positions in %.0f s in all",
                    one.answers(), positions, one.wholeSeconds());
            print(
                    "two: %.2f questions/s; %d positions in %.0f s in all",
                    two.answers(), 2 * positions, two.wholeSeconds());
            print("ratio %.2f (target: %.1f)", two.answers() / one.answers(), EXECUTORS_TARGET);
            System.exit(two.answers() / one.answers() >= EXECUTORS_TARGET ? 0 : 1);
        } else if (part.equals("processes") && args.length > 1) {
            double one = bench(args[1], positions, 0).answers();
            CompletableFuture<Rates> second = CompletableFuture.supplyAsync(() -> bench(args[1], positions, 0));
            double two = bench(args[1], positions, 0).answers() + second.get().answers();
            print("one process of one thread: %.2f questions/s; two at once: %.2f; ratio %.2f", one, two, two / one);
        } else {
            print("usage: speed/run cluster executors FOLDER [POSITIONS] | processes FOLDER [POSITIONS] | commits");
            System.exit(2);
        }
    }

    private static double commits() throws Exception {
        try (Launcher oneply = Launcher.scratch(Map.of())) {
            String file = ImportBenchmark.puzzles(oneply.home()).toString();
            int positions = oneply.run("sets", "import", file, "--name", "puzzles")
                    .json()
                    .get("imported")
                    .asInt();
            Rates rates = follow(oneply, List.of("bench", "--model=random", "--set=puzzles"), positions, 1);
            print("answers committed a second, with the executor on the same cores: %,.0f", rates.answers());
            print(
                    "for each processor second of oneply and Spark's driver: %,.0f (target: %,.0f)",
                    rates.answersOfTheDriver(), COMMITS_TARGET);
            return rates.answersOfTheDriver();
        }
    }

    private static Rates bench(String folder, int positions, int executors) {
        try (Launcher oneply = Launcher.scratch(Map.of("JAVA_OPTS", "-Doneply.threads=1"))) {
            oneply.run("models", "add", "timed", "--path", folder);
            return follow(oneply, List.of("bench", "--model=timed", "--limit=" + positions), positions, executors);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private static Rates follow(Launcher oneply, List<String> args, int positions, int executors) throws Exception {
        ProcessBuilder builder = oneply.process(args);
        if (executors > 0) {
            onSpark(builder, oneply.home(), executors);
        }
        long start = System.nanoTime();
        Process process = builder.start();
        List<Mark> marks = new ArrayList<>();
        try (Laboratory lab = new Laboratory(Map.of("ONEPLY_HOME", oneply.home().toString()), Clock.systemUTC())) {
            while (lab.runs().list().isEmpty() && process.isAlive()) {
                Thread.sleep(4 * POLL_MS);
            }
            List<ProcessHandle> drivers = Stream.concat(Stream.of(process.toHandle()), process.children())
                    .toList();
            StoredRun run = process.isAlive() ? lab.runs().show("last").events() : null;
            long last = (long) EVENTS_OF_A_POSITION * positions;
            while (!process.waitFor(POLL_MS, TimeUnit.MILLISECONDS)) {
                long event = run.lastNumber();
                long before =
                        marks.isEmpty() ? last / 5 : marks.get(marks.size() - 1).event();
                if (event > before && event < last * 49 / 50) {
                    marks.add(new Mark(event, (System.nanoTime() - start) / 1e9, processorSeconds(drivers)));
                }
            }
            if (process.exitValue() != 0 || marks.size() < 2) {
                throw new IllegalStateException(builder.command() + " failed or was too short: " + oneply.said());
            }
            Mark first = marks.get(0);
            Mark end = marks.get(marks.size() - 1);
            double answers = answersAfter(run, first) - answersAfter(run, end);
            return new Rates(
                    answers / (end.seconds() - first.seconds()),
                    answers / (end.driverSeconds() - first.driverSeconds()),
                    (System.nanoTime() - start) / 1e9);
        }
    }

    private static void onSpark(ProcessBuilder builder, Path scratch, int executors) throws Exception {
        // As docs/cluster.md advises for a small machine.
        Files.writeString(scratch.resolve("spark-defaults.conf"), """
                spark.driver.host 127.0.0.1
                spark.driver.bindAddress 127.0.0.1
                spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                """);
        builder.command().add("--spark=local-cluster[" + executors + ",1,1024]");
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", Prerequisites.spark().toString(),
                        "SPARK_CONF_DIR", scratch.toString(),
                        "SPARK_LOCAL_IP", "127.0.0.1"));
    }

    private static long answersAfter(StoredRun run, Mark mark) {
        AtomicLong count = new AtomicLong();
        var unused = run.replayAfter(
                mark.event(), Set.<Class<? extends Event>>of(Answered.class), event -> count.incrementAndGet());
        return count.get();
    }

    private static double processorSeconds(List<ProcessHandle> processes) {
        return processes.stream()
                        .mapToLong(process -> process.info()
                                .totalCpuDuration()
                                .map(Duration::toMillis)
                                .orElseThrow())
                        .sum()
                / 1e3;
    }
}
