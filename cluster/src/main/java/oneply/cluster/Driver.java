package oneply.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * What {@code spark-submit} runs. The arguments are the class that does the work and the jars that it needs. The first
 * line of the input sets that class up, and each further line is a task. The job ends when its input does, so it never
 * outlives the oneply that started it.
 *
 * <p>It prints {@code oneply slots N} whenever that number changes, {@code oneply result TEXT} for each task, and
 * {@code oneply failed CAUSE} if Spark gives up. Each line ends in a tab.
 */
public final class Driver {
    private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    private static final String LISTENERS = "spark.extraListeners";

    private Driver() {}

    public static void main(String[] args) throws IOException {
        List<File> jars = Arrays.stream(args).skip(1).map(File::new).toList();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String setup = in.readLine();
        ExecutorService jobs = Executors.newCachedThreadPool();
        try (JavaSparkContext spark = new JavaSparkContext(configuration())) {
            // As files, not as jars: these must stay off Spark's class path.
            jars.forEach(jar -> spark.addFile(jar.toURI().toString()));
            List<String> names = jars.stream().map(File::getName).toList();
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String task = line;
                jobs.execute(() -> run(spark, task, new Work(args[0], names, setup, ExecutorCores.fewest())));
            }
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            fail(e);
        }
        System.exit(0);
    }

    static void say(String word, String text) {
        OUT.println("oneply " + word + " " + text + "\t");
    }

    private static SparkConf configuration() {
        SparkConf conf =
                new SparkConf().setIfMissing("spark.ui.enabled", "false").setExecutorEnv("ORT_DISABLE_TELEMETRY", "1");
        return conf.set(LISTENERS, conf.get(LISTENERS, "") + "," + ExecutorCores.class.getName());
    }

    /** A job for each task, so that its result comes back at once. Spark places it, and repeats it if it is lost. */
    private static void run(JavaSparkContext spark, String task, Work work) {
        try {
            say(
                    "result",
                    spark.parallelize(List.of(task), 1).map(work).collect().get(0));
        } catch (Exception e) {
            fail(e);
        }
    }

    @SuppressWarnings("CatchAndPrintStackTrace") // Standard error is the log.
    private static void fail(Exception cause) {
        cause.printStackTrace();
        say("failed", cause.toString().lines().findFirst().orElse(""));
    }
}
