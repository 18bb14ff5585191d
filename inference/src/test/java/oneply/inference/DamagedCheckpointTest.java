package oneply.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.Questions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DamagedCheckpointTest {
    private static final Request QUESTION = Request.of("A board.", Questions.DEPTH);
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "-1",
            "0",
            "3",
            "0.5",
            "16777216",
            "1e99",
            "99999999999999999999",
            "\"\"",
            "\"(\"",
            "[]",
            "{}",
            "true");

    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource
    void everyMissingEmptyOrTruncatedFileIsNamed(Architecture architecture) throws IOException {
        TinyCheckpoints.copy(architecture, scratch);
        for (String name : filesInUse(architecture)) {
            Path file = scratch.resolve(name);
            byte[] whole = Files.readAllBytes(file);
            for (int length : new int[] {0, 7, whole.length / 2, whole.length - 2, -1}) {
                Files.delete(file);
                if (length >= 0) {
                    Files.write(file, Arrays.copyOf(whole, length));
                }
                assertThatThrownBy(() -> preview(architecture, scratch), "%s cut to %d", name, length)
                        .isInstanceOf(NotReadyException.class)
                        .hasMessageContaining(file.getFileName().toString());
            }
            Files.write(file, whole);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LAYA | rl_agent_config.json    | /option_layout                 | "parallel" | sets 'option_layout' to "parallel", which oneply cannot run
            LAYA | rl_agent_config.json    | /head_layers                   | 1          | holds head.layers.1
            LAYA | rl_agent_config.json    | /max_len                       | "long"     | has "long" for 'max_len', which must be a whole number
            LAYA | encoder/config.json     | /intermediate_size             | 64         | in the shape [96, 128], but the checkpoint's config implies [128, 128]
            LAYA | encoder/config.json     | /model_type                    | "bert"     | sets 'model_type' to "bert"
            LAYA | tokenizer/tokenizer_config.json | /mask_token            | "[MASK]"   | lacks the token [MASK]
            LAYA | tokenizer/tokenizer.json | /model/type                   | "Unigram"  | sets 'model.type' to "Unigram"
            LAYA | tokenizer/tokenizer.json | /model/vocab/extra            | 99999      | has tokens beyond
            LANGUAGE | config.json         | /num_hidden_layers             | 1          | holds model.layers.1
            LANGUAGE | config.json         | /tie_word_embeddings           | false      | lacks the tensor lm_head.weight
            LANGUAGE | config.json         | /mlp_bias                      | true       | sets 'mlp_bias'
            LANGUAGE | config.json         | /use_sliding_window            | true       | sets 'use_sliding_window'
            VEGA | vega_config.json        | /port                          | "port.safetensors" | sets 'port'
            VEGA | vega_config.json        | /feature_layers                | [5, 9]     | must be a whole number from 0 to 8
            VEGA | vega_config.json        | /memory_chunks                 | 0          | holds memory.
            VEGA | backbone/config.json    | /text_config/hidden_size       | 64         | the hidden size in
            VEGA | adapters/first.json     | /calibration                   | null       | lacks 'calibration.theta'
            """)
    void aSettingThatWouldChangeTheAnswersIsExplained(
            Architecture architecture, String name, String key, String value, String message) throws IOException {
        set(TinyCheckpoints.copy(architecture, scratch).resolve(name), JsonPointer.compile(key), value);
        assertThatThrownBy(() -> preview(architecture, scratch))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining(message);
    }

    @Test
    void weightsThatAreNotNumbersGiveNoAnswer() throws IOException {
        Path file = TinyCheckpoints.copy(Architecture.LAYA, scratch).resolve("model.safetensors");
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length / 2, bytes.length, (byte) 0xFF);
        Files.write(file, bytes);
        try (DecisionModel model = TinyCheckpoints.load(Architecture.LAYA, scratch)) {
            assertThatThrownBy(() -> model.decide(QUESTION))
                    .isInstanceOf(CallFailure.class)
                    .hasMessageContaining("weights are damaged");
        }
    }

    /** A change can be harmless, so either outcome will do. What may not happen is an exception that is not ours. */
    @Property(tries = 200, seed = "5", shrinking = ShrinkingMode.OFF)
    void aMangledFileLoadsOrIsNamed(@ForAll Architecture architecture, @ForAll long seed) throws Exception {
        Random random = new Random(seed);
        List<String> names = filesInUse(architecture);
        String victim = names.get(random.nextInt(names.size()));
        CheckpointFiles intact = CheckpointFiles.in(TinyCheckpoints.folder(architecture));
        Path mangled = Files.createTempFile("mangled", null);
        try {
            Files.write(mangled, Files.readAllBytes(intact.resolve(victim)));
            mangle(mangled, victim.endsWith(".json"), random);
            Checkpoint checkpoint = architecture.open(new Replacing(intact, victim, mangled));
            checkpoint.preview(TinyCheckpoints.declaration(architecture)).fits(QUESTION);
            if (random.nextInt(8) == 0) {
                try (DecisionModel model = checkpoint.load(TinyCheckpoints.declaration(architecture))) {
                    assertThat(model.decide(QUESTION).matches(QUESTION)).isTrue();
                }
            }
        } catch (NotReadyException e) {
            assertThat(e.getMessage())
                    .containsAnyOf(
                            mangled.toString(),
                            TinyCheckpoints.folder(architecture).toString());
        } finally {
            Files.delete(mangled);
        }
    }

    private static void mangle(Path file, boolean json, Random random) throws IOException {
        if (json && random.nextInt(4) > 0) {
            JsonNode node = ChessRequests.JSON.readTree(file.toFile());
            JsonPointer key = JsonPointer.empty();
            do {
                int index = random.nextInt(node.size());
                key = node.isArray()
                        ? key.appendIndex(index)
                        : key.appendProperty(
                                node.propertyStream().toList().get(index).getKey());
                node = node.at(key.last());
            } while (!node.isEmpty() && random.nextInt(4) > 0);
            set(file, key, ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
        } else {
            byte[] bytes = Files.readAllBytes(file);
            int header = json
                    ? bytes.length
                    : Long.BYTES
                            + ByteBuffer.wrap(bytes)
                                    .order(ByteOrder.LITTLE_ENDIAN)
                                    .getInt();
            bytes[random.nextInt(header)] = (byte) (random.nextBoolean() ? '0' + random.nextInt(10) : random.nextInt());
            Files.write(file, bytes);
        }
    }

    private static void set(Path file, JsonPointer key, String value) throws IOException {
        JsonNode root = ChessRequests.JSON.readTree(file.toFile());
        JsonNode parent = root.at(key.head());
        if (parent instanceof ArrayNode list) {
            list.set(key.last().getMatchingIndex(), ChessRequests.JSON.readTree(value));
        } else {
            ((ObjectNode) parent).set(key.last().getMatchingProperty(), ChessRequests.JSON.readTree(value));
        }
        ChessRequests.JSON.writeValue(file.toFile(), root);
    }

    /** The weights of an adapter that is left out are never opened. */
    private static List<String> filesInUse(Architecture architecture) throws IOException {
        return TinyCheckpoints.fileNames(architecture).stream()
                .filter(name -> !name.matches("adapters/(foreign|ungated).safetensors"))
                .toList();
    }

    private static void preview(Architecture architecture, Path folder) {
        architecture.open(CheckpointFiles.in(folder)).preview(TinyCheckpoints.declaration(architecture));
    }

    private record Replacing(CheckpointFiles others, String replaced, Path file) implements CheckpointFiles {
        @Override
        public Path resolve(String name) {
            return name.equals(replaced) ? file : others.resolve(name);
        }

        @Override
        public List<String> list(String folder) {
            return others.list(folder);
        }
    }
}
