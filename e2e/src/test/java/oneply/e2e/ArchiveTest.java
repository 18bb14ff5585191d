package oneply.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import oneply.store.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive that {@code mvn package} makes, unpacked far from the checkout. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "runs the Unix launcher")
class ArchiveTest {
    @TempDir
    static Path scratch;

    private static Path program;

    @BeforeAll
    static void unpack() throws IOException {
        program = unpackInto(scratch.resolve("my programs"));
    }

    static Path unpackInto(Path program) throws IOException {
        Path archive = Path.of(System.getProperty("oneply.archive"));
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true))) {
            Path top = zip.getPath(archive.getFileName().toString().replace(".zip", ""));
            try (Stream<Path> entries = Files.walk(top)) {
                for (Path entry : entries.toList()) {
                    Files.copy(
                            entry,
                            program.resolve(top.relativize(entry).toString()),
                            StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
            Files.setPosixFilePermissions(
                    program.resolve("oneply"), Files.getPosixFilePermissions(top.resolve("oneply")));
        }
        return program;
    }

    @Test
    void runsABenchmarkAndARatingAgainstItsOwnStockfish() throws Exception {
        assertThat(json("bench", "--model", "one-ply", "--limit", "40")
                        .at("/groups/mate1/accuracy")
                        .asDouble())
                .isEqualTo(1);
        JsonNode rating = json(
                "rate", "--model", "random", "--reference", "stockfish:nodes=200", "--max-games", "2", "--seed", "1");
        assertThat(rating.get("reference").toString()).contains("Lite");
        assertThat(rating.get("losses").asInt()).isEqualTo(2);
    }

    @Test
    void servesTheWebAppThroughALink() throws Exception {
        ProcessBuilder serve = launcher("serve", "--port", "0", "--json");
        serve.command()
                .set(
                        0,
                        Files.createSymbolicLink(scratch.resolve("link"), Path.of("my programs/oneply"))
                                .toString());
        Process server = serve.start();
        try {
            URI site = URI.create(Json.MAPPER
                    .readTree(server.inputReader(UTF_8).readLine())
                    .get("url")
                    .asText());
            assertThat(text(site.resolve("/").toURL().openStream())).contains("<title>oneply");
            assertThat(text(site.resolve("/api/engines").toURL().openStream())).contains("stockfish-lite");
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    void aMissingOrOldPrerequisiteSaysWhatToInstall() throws Exception {
        Path old = Files.createDirectories(scratch.resolve("old java/bin")).resolve("java");
        Files.writeString(old, "#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2\n");
        Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rwx------"));

        assertThat(complaint("JAVA_HOME", scratch.resolve("old java")))
                .contains("Java 8 is too old", "Install Java 17");
        assertThat(complaint("JAVA_HOME", scratch.resolve("absent"))).contains("cannot run", "Install Java 17");
        assertThat(complaint("ONEPLY_NODE", scratch.resolve("absent"))).contains("Install Node.js");
    }

    @Test
    void theNoticeNamesEveryLibrary() throws IOException {
        String notice = Files.readString(program.resolve("NOTICE")).toLowerCase(Locale.ROOT);
        try (Stream<Path> files = Files.list(program.resolve("lib"))) {
            List<String> families = files.map(file -> file.getFileName().toString())
                    .map(name -> name.replaceAll("^(commons-|jakarta\\.)?([a-z0-9]+).*", "$2"))
                    .toList();
            assertThat(families).contains("onnxruntime", "stockfish").allMatch(notice::contains);
            assertThat(families).doesNotContain("spark", "scala");
        }
        assertThat(program.resolve("lib/stockfish-lite/Copying.txt")).content().contains("GNU GENERAL PUBLIC LICENSE");
    }

    private static ProcessBuilder launcher(String... args) {
        ProcessBuilder builder = new ProcessBuilder(args).directory(scratch.toFile());
        builder.command().add(0, program.resolve("oneply").toString());
        builder.environment().put("ONEPLY_HOME", scratch.resolve("my data").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    private static JsonNode json(String... args) throws Exception {
        ProcessBuilder builder = launcher(args);
        builder.command().add("--json");
        Process process = builder.start();
        String out = text(process.getInputStream());
        String err = text(process.getErrorStream());
        assertThat(process.waitFor()).as(err).isZero();
        assertThat(err).doesNotContain("WARNING");
        return Json.MAPPER.readTree(out);
    }

    private static String complaint(String variable, Path value) throws Exception {
        ProcessBuilder builder = launcher("play", "--white", "random", "--black", "stockfish");
        builder.environment().put(variable, value.toString());
        Process process = builder.redirectErrorStream(true).start();
        String said = text(process.getInputStream());
        assertThat(process.waitFor()).as(said).isNotZero();
        return said;
    }

    private static String text(InputStream stream) throws IOException {
        try (stream) {
            return new String(stream.readAllBytes(), UTF_8);
        }
    }
}
