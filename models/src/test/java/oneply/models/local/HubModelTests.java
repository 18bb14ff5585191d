package oneply.models.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import oneply.download.Offer;
import oneply.inference.Architecture;
import oneply.inference.CheckpointFiles;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.OneplyException;
import oneply.lab.run.Progress;
import oneply.models.catalogue.Catalogue;
import oneply.models.catalogue.HostedKind;
import oneply.models.testing.ModelContract;
import oneply.models.testing.TinyHub;
import oneply.models.testing.TinyRepository;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Language models that a user adds from the hub. */
class HubModelTests {
    @TempDir
    Path root;

    private LocalRig rig;
    private TinyRepository repository;

    @BeforeEach
    void start() throws Exception {
        rig = new LocalRig(root);
        repository = new TinyRepository("llama");
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"llama", "qwen2", "qwen3_5"})
    void isOfferedThenPinnedThenFetchedAndAnswersAsItsFolderDoes(String fixture) throws Exception {
        repository = new TinyRepository(fixture);
        HubCandidate candidate = lookUp();
        Offer offer = candidate.offer();
        assertThat(offer.text()).contains(TinyRepository.ID, TinyHub.REVISION, "mit");
        assertThat(rig.requested()).allMatch(path -> path.startsWith("/api/"));
        assertThat(rig.home).doesNotExist();

        pin(candidate);
        assertThat(rig.entry("mine").offer()).isEqualTo(offer);
        assertThat(rig.entry("mine").consented()).isTrue();
        PinnedEntry entry = rig.downloaded("mine");
        assertThat(rig.requested()).doesNotHaveDuplicates().noneMatch(path -> path.endsWith("README.md"));
        assertThat(entry.verify().verdict()).isEqualTo(Verification.Verdict.NO_VECTORS);
        assertThat(entry.declaration().windowTokens()).isEqualTo(2048);
        try (DecisionModel fetched = entry.open();
                DecisionModel own = TinyCheckpoints.load(
                        Architecture.LANGUAGE, TinyCheckpoints.fixtures().resolve(fixture))) {
            assertThat(fetched.decide(ModelContract.combined())).isEqualTo(own.decide(ModelContract.combined()));
        }
        assertThat(rig.kind.deleteAddedCopies("mine")).isEqualTo(offer.bytes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            config.json           | model_type          | "gemma3"                 | tiny/chat/config.json names the architecture 'gemma3' | --format chat
            config.json           | quantization_config | {"quant_method": "awq"}  | quantised weights        | the model that they were made from
            config.json           | architectures       | ["LlamaForSequenceClassification"] | does not predict tokens | instruct
            config.json           | rope_scaling        | {"type": "yarn"}         | 'rope_scaling.type'      | in a server
            tokenizer_config.json | chat_template       | null                     | no chat template         | instruct
            tokenizer_config.json | chat_template       | "{{ messages[0].content }} A" | is not one token    | another model
            tokenizer_config.json | chat_template       | "{{ messages[0].content }} "  | ends in a space     | remove it
            """)
    void aSettingThatCannotRunIsFoundBeforeTheWeights(
            String file, String key, String value, String cause, String remedy) throws Exception {
        repository.set(file, key, value);
        assertRefused(cause, remedy);
    }

    @ParameterizedTest
    @CsvSource({
        "pytorch_model.bin, only as a pickle, save_pretrained",
        "chat-Q4_K_M.gguf, GGUF, --format chat",
        "gptq_model-4bit.safetensors, has no model.safetensors, the model that it was made from",
        "adapter_config.json, only an adapter, Merge it"
    })
    void otherWeightsAreNamed(String file, String cause, String remedy) throws Exception {
        repository.files.put(file, repository.files.remove("model.safetensors"));
        assertRefused(cause, remedy);
    }

    @Test
    void theIndexSaysWhichWeightsAreFetched() throws Exception {
        repository = new TinyRepository("qwen2");
        String second = "model-00002-of-00002.safetensors";
        byte[] shard = repository.files.remove(second);
        assertRefused("has no safetensors file " + second, "--revision");

        repository.files.put("rest.safetensors", shard);
        repository.files.put("model-00003-of-00003.safetensors", shard);
        repository.files.compute(
                "model.safetensors.index.json",
                (name, index) -> new String(index, UTF_8)
                        .replace(second, "rest.safetensors")
                        .getBytes(UTF_8));
        pin(lookUp());
        rig.downloaded("mine").open().close();
        assertThat(rig.requested())
                .filteredOn(path -> path.endsWith(".safetensors"))
                .containsExactly(
                        TinyRepository.route("model-00001-of-00002.safetensors"),
                        TinyRepository.route("rest.safetensors"));
    }

    @Test
    void aRepositorysFolderInTheCachePointsToItsSnapshots() throws Exception {
        Path snapshots = Files.createDirectories(root.resolve("models--tiny--chat/snapshots"));
        assertThat(rig.kind.obstacle("mine", snapshots.getParent()).orElseThrow())
                .contains("one of the folders in " + snapshots);
    }

    @Test
    void tooLittleMemoryIsFoundBeforeTheWeights() {
        rig.memory = new FreeMemory(1_000_000, false);
        assertRefused("of memory", "smaller model");
    }

    @Test
    void aModelThatFitsOnlyInInt8IsAddedAndSaysHowToRun() throws Exception {
        Path folder = TinyCheckpoints.fixtures().resolve("llama");
        rig.memory = new FreeMemory(
                Architecture.LANGUAGE.open(CheckpointFiles.in(folder)).memoryNeededBytes(Precision.INT8), false);
        pin(lookUp());
        PinnedEntry entry = rig.downloaded("mine");

        assertThat(entry.fitsInFloat32()).isFalse();
        assertThatThrownBy(entry::open).hasMessageContaining("--precision int8");
        entry.int8().open().close();
    }

    @Test
    void aReplacedRevisionStaysUntilTheModelIsRemoved() throws Exception {
        pin(lookUp());
        Path old = Files.createDirectories(rig.home.resolve("models/hub/mine").resolve("f".repeat(40)));
        Files.writeString(old.resolve("model.safetensors"), "older weights");

        assertThat(rig.downloaded("mine").obstacle()).isEmpty();
        assertThat(old).isNotEmptyDirectory();

        rig.kind.deleteAddedCopies("mine");
        assertThat(old).doesNotExist();
    }

    @Test
    void aGatedRepositoryAsksForATokenAndThenForItsTerms() throws Exception {
        repository.about.put("gated", "manual");
        assertRefused("is gated", "HF_TOKEN");

        rig.environment.put("HF_TOKEN", "hf_secret");
        HubCandidate candidate = lookUp();
        rig.hub.failNextWith(403);
        assertThatThrownBy(() -> pin(candidate))
                .hasMessageContaining("Accept its terms")
                .hasMessageNotContaining("hf_secret");
        pin(candidate);
        rig.hub.failNextWith(401);
        assertThatThrownBy(() -> rig.downloaded("mine")).hasMessageContaining("needs HF_TOKEN");
        assertThat(rig.downloaded("mine").obstacle()).isEmpty();
        assertThat(rig.home.resolve("models.json")).content().doesNotContain("hf_secret");
    }

    @Test
    void filesThatDifferFromTheListingAreNotKept() throws Exception {
        HubCandidate candidate = lookUp();
        rig.hub.serve(TinyRepository.route("config.json"), "{}".getBytes(UTF_8));
        assertThatThrownBy(() -> pin(candidate)).hasMessageContaining("config.json is not the file");

        pin(lookUp());
        byte[] weights = repository.files.get("model.safetensors").clone();
        weights[weights.length - 1] ^= 1;
        rig.hub.serve(TinyRepository.route("model.safetensors"), weights);
        assertThatThrownBy(() -> rig.entry("mine").download(Progress.NONE))
                .isInstanceOf(FaultException.class)
                .hasMessageContaining("does not have the pinned SHA-256");
        assertThat(rig.entry("mine").obstacle().orElseThrow()).contains("models download mine");
    }

    @Test
    void aWrongNameOrRevisionIsExplained() throws Exception {
        repository.serve(rig.hub, "v2");
        assertThat(rig.kind.lookUp("mine", TinyRepository.ID, "v2").offer().revision())
                .isEqualTo(TinyHub.REVISION);
        assertThatThrownBy(() -> rig.kind.lookUp("mine", TinyRepository.ID, "v3"))
                .hasMessageContainingAll("v3", "404", "Check the name and the revision");
        assertThatThrownBy(() -> rig.kind.lookUp("mine", "./checkpoints/mine", "main"))
                .hasMessageContainingAll("OWNER/REPO", "--path");
    }

    @Test
    void anEditedPinCannotReachOutsideItsFolder() throws Exception {
        pin(lookUp());
        Path file = rig.home.resolve("models.json");
        Files.writeString(file, Files.readString(file).replace("\"config.json\"", "\"../config.json\""));
        assertThatThrownBy(() -> rig.catalogue.entry("mine"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("--replace");
    }

    @Test
    void aUsersOwnSmolLm2KeepsItsName() {
        try (LocalKind kind = new LocalKind(rig.home, rig.environment, Clock.systemUTC(), PinnedModel.ALL, "1")) {
            Catalogue catalogue = new Catalogue(
                    rig.home.resolve("models.json"),
                    List.of(),
                    List.of(new HostedKind(Map.of(), Clock.systemUTC()), kind));
            assertThat(catalogue.entry("smollm2")).isInstanceOf(PinnedEntry.class);

            catalogue.add("smollm2", Map.of("preset", "vllm", "model", "mine"), false);
            assertThat(catalogue.entry("smollm2").declaration().kind()).isEqualTo(ModelDeclaration.Kind.HOSTED);
            assertThat(catalogue.builtIn("smollm2")).isFalse();

            String laya = TinyCheckpoints.folder(Architecture.LAYA).toString();
            catalogue.add("smollm2", Map.of("kind", "local", "path", laya), true);
            assertThat(catalogue.entry("smollm2").obstacle()).isEmpty();

            catalogue.remove("smollm2");
            assertThat(catalogue.entry("smollm2")).isInstanceOf(PinnedEntry.class);
        }
    }

    private HubCandidate lookUp() throws Exception {
        repository.serve(rig.hub, "main");
        return rig.kind.lookUp("mine", TinyRepository.ID, "main");
    }

    private void pin(HubCandidate candidate) throws InterruptedException {
        candidate.pin(fields -> rig.catalogue.add("mine", fields, true));
    }

    private void assertRefused(String cause, String remedy) {
        assertThatThrownBy(() -> pin(lookUp()))
                .isInstanceOf(OneplyException.class)
                .hasMessageContainingAll(cause, remedy);
        assertThat(rig.requested()).noneMatch(path -> path.matches(".*\\.(safetensors|bin|gguf)"));
        assertThat(rig.catalogue.names()).doesNotContain("mine");
        assertThat(rig.home.resolve("models/hub/mine").resolve(TinyHub.REVISION))
                .doesNotExist();
    }
}
