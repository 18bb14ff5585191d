package oneply.rules.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.opentest4j.TestAbortedException;

/** What some suites need from the machine. An absent one skips the test aloud, or fails it when CI=true. */
public final class Prerequisites {
    private Prerequisites() {}

    public static Path checkout() {
        return Path.of(System.getProperty("oneply.checkout", ".."))
                .toAbsolutePath()
                .normalize();
    }

    /** A file or folder under the {@code shared} folder beside the checkout, such as {@code data/perft}. */
    public static Path shared(String name) {
        Path path = checkout().resolveSibling("shared").resolve(name);
        if (!Files.exists(path)) {
            throw absent("../shared/" + name);
        }
        return path;
    }

    /** The folder of a downloaded model, named by an environment variable. */
    public static Path model(String variable) {
        String folder = System.getenv(variable);
        if (folder == null || !Files.isDirectory(Path.of(folder))) {
            throw absent("a downloaded model's folder in " + variable);
        }
        return Path.of(folder);
    }

    /** An installation of Apache Spark: {@code SPARK_HOME}. */
    public static Path spark() {
        Path home = Path.of(System.getenv().getOrDefault("SPARK_HOME", ""));
        if (!Files.isExecutable(home.resolve("bin/spark-submit"))) {
            throw absent("Apache Spark 4 in SPARK_HOME");
        }
        return home;
    }

    /** A Python that can import python-chess: {@code ONEPLY_TEST_PYTHON}, else {@code python3}. */
    public static String pythonWithChess() {
        String python = System.getenv().getOrDefault("ONEPLY_TEST_PYTHON", "python3");
        try {
            Process probe = new ProcessBuilder(python, "-c", "import chess")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (probe.waitFor() != 0) {
                throw absent("python-chess in " + python);
            }
            return python;
        } catch (IOException e) {
            throw absent(python);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A program on the PATH or in Debian's games folder. */
    public static Path program(String name) {
        String folders = System.getenv("PATH") + File.pathSeparator + "/usr/games";
        return Arrays.stream(folders.split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> absent(name));
    }

    private static TestAbortedException absent(String what) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(what + " is missing, and with CI=true no suite may be skipped");
        }
        System.err.println("Skipped: this test needs " + what);
        return new TestAbortedException("needs " + what);
    }
}
