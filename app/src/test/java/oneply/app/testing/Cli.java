package oneply.app.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.app.cli.Main;
import oneply.app.cli.Terminal;
import oneply.store.Json;

/** The real command line over a data folder of the test's own, in this process or in a new one. */
public record Cli(Map<String, String> environment, String input) {

    public record Result(int status, String out, String err) {
        public JsonNode json() {
            try {
                return Json.MAPPER.readTree(out);
            } catch (JsonProcessingException e) {
                throw new AssertionError("not JSON: " + out + err, e);
            }
        }
    }

    public static Cli in(Path home) {
        return new Cli(Map.of("ONEPLY_HOME", home.toString()), "");
    }

    public Cli with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Cli(more, input);
    }

    public Cli typing(String text) {
        return new Cli(environment, text);
    }

    public Result run(String... args) {
        return run(false, args);
    }

    /** As on a terminal, where progress is a bar. */
    public Result runOnATerminal(String... args) {
        return run(true, args);
    }

    private Result run(boolean interactive, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new BufferedReader(new StringReader(input)),
                new PrintWriter(out),
                new PrintWriter(err),
                interactive,
                false);
        int status = Main.run(environment, terminal, args);
        return new Result(status, out.toString(), err.toString());
    }

    /** The words of a command line, then those that may hold spaces. */
    public static String[] words(String line, Object... more) {
        return Stream.concat(Stream.of(line.split(" ")), Stream.of(more).map(String::valueOf))
                .toArray(String[]::new);
    }

    /** Runs with {@code --json}, and requires success. */
    public JsonNode json(String... args) {
        List<String> all = new ArrayList<>(List.of(args));
        all.add("--json");
        Result result = run(all.toArray(String[]::new));
        if (result.status() != 0) {
            throw new AssertionError(all + " exited with " + result.status() + ": " + result.err());
        }
        return result.json();
    }

    /** Starts a process that a test can kill. Both of its output streams go to {@code log}. */
    public Process spawn(Path log, String... args) throws IOException {
        ProcessBuilder builder = process(args);
        // A killed process cannot remove the library that SQLite unpacks.
        builder.command().add(1, "-Dorg.sqlite.tmpdir=" + log.getParent());
        return builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    public ProcessBuilder process(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().retainAll(List.of("PATH", "SystemRoot"));
        builder.environment().putAll(environment);
        return builder;
    }
}
