package oneply.speed;

import static oneply.speed.Figures.median;
import static oneply.speed.Figures.print;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import oneply.app.testing.Cli;

/**
 * Lists 100 and then 1,000 stored runs, on a server and as a whole command, beside a JVM that does nothing. Argument:
 * another built checkout, whose command then takes turns with this one's.
 */
public final class ListingBenchmark {
    private static final int ROUNDS = 9;
    private static final double LISTING_MS = 200;
    private static final double COMMAND_MS = 1000;

    private ListingBenchmark() {}

    public static void main(String[] args) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        time(
                "java --version",
                () -> new ProcessBuilder(java, "--version").start().waitFor());
        boolean tenth = listing(100, args);
        System.exit(listing(1000, args) && tenth ? 0 : 1);
    }

    private static boolean listing(int runs, String[] others) throws Exception {
        try (Launcher oneply = Launcher.scratch(Map.of())) {
            store(oneply, runs);
            if (Cli.in(oneply.home()).run("runs", "list").out().lines().count() < runs) {
                throw new IllegalStateException("fewer than " + runs + " runs are stored");
            }
            print("%,d runs", runs);
            double help = time("  oneply --help", () -> oneply.text("--help"));
            double command = time("  oneply runs list", () -> oneply.text("runs", "list"));
            for (String other : others) {
                // An older program cannot read a newer journal, so it fills its own.
                try (Launcher theirs = Launcher.scratch(Map.of()).in(Path.of(other))) {
                    store(theirs, runs);
                    compare(oneply, theirs);
                }
            }
            time("  oneply runs list --json", () -> oneply.text("runs", "list", "--json"));
            try (ServerProcess server = ServerProcess.start(oneply)) {
                double brief =
                        time("  GET /api/runs?brief=true", () -> server.member().get("/api/runs?brief=true"));
                double whole = time("  GET /api/runs", () -> server.member().get("/api/runs"));
                return Math.max(help, command) < COMMAND_MS && Math.max(brief, whole) < LISTING_MS;
            }
        }
    }

    private static void store(Launcher oneply, int runs) throws Exception {
        try (ServerProcess server = ServerProcess.start(oneply)) {
            for (int run = 0; run < runs; run++) {
                server.member()
                        .complete(
                                run % 2 == 0
                                        ? "{'kind': 'benchmark', 'model': 'checks', 'limit': 8}"
                                        : "{'kind': 'game', 'white': 'solver', 'black': 'random'}");
            }
        }
    }

    private static void compare(Launcher ours, Launcher other) throws Exception {
        double[] here = new double[ROUNDS];
        double[] there = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            here[round] = millis(() -> ours.text("runs", "list"));
            there[round] = millis(() -> other.text("runs", "list"));
        }
        print(
                "  in turns with the other checkout: %.0f ms against %.0f ms; ratio %.2f",
                median(here), median(there), median(here) / median(there));
    }

    private static double millis(Callable<?> work) throws Exception {
        long start = System.nanoTime();
        work.call();
        return (System.nanoTime() - start) / 1e6;
    }

    private static double time(String name, Callable<?> work) throws Exception {
        double[] millis = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            millis[round] = millis(work);
        }
        print("%-30s median %4.0f ms, first %4.0f ms", name, median(millis), millis[0]);
        return median(millis);
    }
}
