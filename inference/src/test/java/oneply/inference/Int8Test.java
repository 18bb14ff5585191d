package oneply.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.Recordings;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.StateFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The wiring of int8, and its kept file. Random weights have no outliers, so fidelity is judged on trained ones. */
class Int8Test {
    private static final Request ASKED = ChessRequests.draw(1, 5, StateFormat.FEN, false);
    private static final Path LLAMA = TinyCheckpoints.folder(Architecture.LANGUAGE);

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"laya", "vega", "llama", "llama2", "qwen2", "qwen3", "qwen3_5"})
    void everyArchitectureAnswersNearlyAsItsMakersPackage(String name) throws Exception {
        Path folder = TinyCheckpoints.fixtures().resolve(name);
        List<Double> shifts = new ArrayList<>();
        try (DecisionModel model =
                TinyCheckpoints.loadInt8(Architecture.detect(folder).orElseThrow(), folder, scratch)) {
            for (JsonNode line : Recordings.read(name, "answers").subList(0, 6)) {
                shifts.add(Recordings.shift(model, line));
            }
        }
        assertThat(shifts.stream().mapToDouble(shift -> shift).average().orElseThrow())
                .isBetween(1e-4, 0.03);
    }

    @Test
    void anAnswerDoesNotDependOnWhatWasAskedBeforeOrBesideIt() throws Exception {
        List<Answer> together = answers(LLAMA);
        try (DecisionModel model = TinyCheckpoints.loadInt8(Architecture.LANGUAGE, LLAMA, kept())) {
            model.decide(ChessRequests.draw(2, 5, StateFormat.FEN, false));
            assertThat(model.decide(Request.of(ASKED.state(), ASKED.questions().get(2)))
                            .answers())
                    .containsExactly(together.get(2));
        }
    }

    @Test
    void theWeightsAreKeptAndMadeAgainIfDamagedOrLeftHalfWritten() throws Exception {
        List<Answer> first = answers(LLAMA);
        Path file = onlyFile();
        byte[] whole = Files.readAllBytes(file);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertThat(answers(LLAMA)).isEqualTo(first);
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();

        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
            Files.write(file, damaged);
            Files.write(kept().resolve("partial"), new byte[2 * whole.length]);
            assertThat(answers(LLAMA)).isEqualTo(first);
            assertThat(onlyFile()).hasBinaryContent(whole);
        }
    }

    @Test
    void weightsThatHaveChangedAreQuantisedAgain() throws Exception {
        Path copy = TinyCheckpoints.copy(Architecture.LANGUAGE, scratch.resolve("copy"));
        answers(copy);
        Path before = onlyFile();
        Files.setLastModifiedTime(copy.resolve("model.safetensors"), FileTime.fromMillis(0));
        answers(copy);
        assertThat(onlyFile()).isNotEqualTo(before);
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        Files.createFile(kept());
        assertThatThrownBy(() -> answers(LLAMA))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("cannot be kept in " + kept());
    }

    @Test
    void aSecondProcessWaitsForTheOneThatHoldsTheFolder() throws Exception {
        Process other;
        try (FileChannel lock = FileChannel.open(
                Files.createDirectories(kept()).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            Path partial = Files.write(kept().resolve("partial"), new byte[1]);
            other = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "--enable-native-access=ALL-UNNAMED",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Loading.class.getName(),
                            LLAMA.toString(),
                            kept().toString())
                    .start();
            assertThat(other.inputReader().readLine()).isEqualTo("ready");
            assertThat(other.waitFor(1, TimeUnit.SECONDS)).isFalse();
            assertThat(partial).exists();
        }
        assertThat(other.waitFor()).isZero();
        assertThat(onlyFile().toString()).endsWith(".int8");
    }

    static final class Loading {
        private Loading() {}

        public static void main(String[] args) {
            TinyCheckpoints.load(Architecture.LANGUAGE, Path.of(args[0])).close();
            System.out.println("ready");
            TinyCheckpoints.loadInt8(Architecture.LANGUAGE, Path.of(args[0]), Path.of(args[1]))
                    .close();
        }
    }

    private List<Answer> answers(Path folder) throws Exception {
        try (DecisionModel model = TinyCheckpoints.loadInt8(Architecture.LANGUAGE, folder, kept())) {
            return model.decide(ASKED).answers();
        }
    }

    private Path kept() {
        return scratch.resolve("kept");
    }

    private Path onlyFile() throws IOException {
        try (Stream<Path> all = Files.list(kept())) {
            List<Path> files = all.filter(file -> !file.endsWith("lock")).toList();
            assertThat(files).hasSize(1);
            return files.get(0);
        }
    }
}
