package oneply.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import oneply.app.testing.Cli;
import oneply.app.testing.WebClient;
import oneply.store.Json;

/** {@code ./oneply serve --public} on a free port. Public, since what visitors read costs the most. */
record ServerProcess(Process process, WebClient visitor, WebClient member) implements AutoCloseable {
    private static final String PASSWORD = "only for this benchmark";

    static ServerProcess start(Launcher launcher) throws IOException, InterruptedException {
        Cli cli = Cli.in(launcher.home());
        if (cli.json("users", "list").isEmpty()) {
            cli.typing(PASSWORD).json("users", "add", "member", "--password-stdin");
        }
        ProcessBuilder builder = new ProcessBuilder(
                        launcher.checkout().resolve("oneply").toString(), "serve", "--public", "--port", "0", "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("ONEPLY_HOME", launcher.home().toString());
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        String line = process.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IllegalStateException("the server exited with " + process.waitFor());
        }
        WebClient visitor =
                WebClient.of(URI.create(Json.MAPPER.readTree(line).path("url").asText()));
        return new ServerProcess(process, visitor, visitor.signedIn("member", PASSWORD));
    }

    /** Such as "p50 3 ms, p95 9 ms, most 20 ms". */
    static String spread(double[] millis) {
        return String.format(
                Locale.ROOT,
                "p50 %.0f ms, p95 %.0f ms, most %.0f ms",
                quantile(millis, 0.5),
                quantile(millis, 0.95),
                quantile(millis, 1));
    }

    static double quantile(double[] values, double share) {
        return Arrays.stream(values)
                .sorted()
                .skip((long) Math.ceil(share * values.length) - 1)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
