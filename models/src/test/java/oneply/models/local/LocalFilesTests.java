package oneply.models.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import oneply.download.testing.FileServer;
import oneply.inference.Architecture;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.DecisionModel;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import oneply.models.catalogue.Catalogue;
import oneply.models.local.LocalStatus.State;
import oneply.models.testing.ModelContract;
import oneply.models.testing.TinyHub;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a pinned model's files get here, and how they are found and checked. */
class LocalFilesTests {
    private static final Repository LAYA = TinyHub.LAYA.repositories().get(0);
    private static final Repository VEGA = TinyHub.VEGA.repositories().get(0);
    private static final Repository QWEN = TinyHub.VEGA.repositories().get(1);
    private static final String WEIGHTS = "model.safetensors";

    @TempDir
    Path root;

    private LocalRig rig;

    @BeforeEach
    void start() {
        rig = new LocalRig(root);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void nothingButADownloadContactsTheHub() {
        PinnedEntry laya = rig.entry("laya");
        assertThat(laya.status().state()).isEqualTo(State.ABSENT);
        assertThat(laya.bytesToFetch()).isEqualTo(laya.offer().bytes());
        assertThat(laya.preview().forecast(ModelContract.combined()).body()).contains("tokens are a guess", "bxc3");
        assertThatThrownBy(laya::open)
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("models download laya");
        assertThatThrownBy(laya::verify).isInstanceOf(NotReadyException.class);
        assertThat(rig.requested()).isEmpty();
        assertThat(rig.home).doesNotExist();
    }

    @Test
    void fetchesTheListedFilesOnceAndRecordsConsentForThatModelAndSource() throws Exception {
        rig.downloaded("vega");
        assertThat(rig.downloaded("vega").status().state()).isEqualTo(State.PRESENT);
        assertThat(rig.requested())
                .containsExactlyInAnyOrderElementsOf(TinyHub.VEGA.repositories().stream()
                        .flatMap(from -> from.files().stream().map(file -> TinyHub.route(from, file.path())))
                        .toList());
        assertThat(rig.entry("vega").consented()).isTrue();
        assertThat(rig.entry("laya").consented()).isFalse();
        rig.environment.put("HF_ENDPOINT", rig.hub.address("/mirror").toString());
        assertThat(rig.entry("vega").consented()).isFalse();
    }

    @Test
    void goesOnFromWhereADownloadWasCancelled() throws Exception {
        rig.hub.failNextWith(404);
        assertThatThrownBy(() -> rig.downloaded("laya")).hasMessageContainingAll("laya: ", "404", "HF_ENDPOINT");
        assertThat(rig.entry("laya").status().state()).isEqualTo(State.CONSENTED);
        rig.hub.breakNextAfter(Integer.MAX_VALUE);
        rig.hub.stallNextAfter(50_000);
        Progress cancel = (done, total) -> {
            if (done > 50_000) {
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> rig.entry("laya").download(cancel)).isInstanceOf(InterruptedException.class);
        LocalStatus partly = rig.entry("laya").status();
        assertThat(partly.state()).isEqualTo(State.PARTLY_DOWNLOADED);
        assertThat(partly.missingBytes()).isLessThan(partly.offer().bytes() - 50_000);
        assertThat(rig.downloaded("laya").obstacle()).isEmpty();
        assertThat(rig.hub.requests()).anyMatch(seen -> "bytes=50000-".equals(seen.range()));
    }

    @Test
    void theTokenStaysWithTheEndpoint() throws Exception {
        rig.environment.put("HF_TOKEN", "hf_secret");
        try (FileServer store = new FileServer()) {
            for (String path : List.of("engine.safetensors", "adapters/first.safetensors")) {
                byte[] content = TinyHub.content(TinyHub.VEGA, VEGA, path);
                rig.hub.redirect(
                        TinyHub.route(VEGA, path),
                        store.serve("/" + path, content).toString());
            }
            rig.downloaded("vega");
            assertThat(store.requests()).hasSize(2).allMatch(seen -> seen.authorization() == null);
        }
        assertThat(rig.hub.requests()).allMatch(seen -> "Bearer hf_secret".equals(seen.authorization()));
    }

    @Test
    void offlineMeansNoRequestAndNoConsent() {
        rig.environment.put("HF_HUB_OFFLINE", "true");
        assertThatThrownBy(() -> rig.downloaded("laya")).hasMessageContainingAll("'laya'", "HF_HUB_OFFLINE");
        assertThat(rig.requested()).isEmpty();
        assertThat(rig.entry("laya").consented()).isFalse();
    }

    @Test
    void aDiskTooSmallIsFoundBeforeAnyRequest() {
        List<PinnedFile> files =
                List.of(PinnedFile.adapter("a.json", 1), PinnedFile.exact(WEIGHTS, 1L << 60, "0".repeat(64)));
        PinnedModel huge = new PinnedModel(
                "huge", Architecture.LAYA, "", "", 1024, List.of(new Repository("a/b", "c", "", files, null)));
        LocalKind kind = new LocalKind(rig.home, rig.environment, Clock.systemUTC(), List.of(huge), "1");
        PinnedEntry entry = (PinnedEntry) new Catalogue(root.resolve("m.json"), List.of(), List.of(kind)).entry("huge");
        assertThatThrownBy(() -> entry.download(Progress.NONE)).hasMessageContainingAll("huge", "Make room");
        assertThat(rig.requested()).isEmpty();
    }

    @Test
    void refusesWhatIsNotThePinnedFileOrAnAdapterForIt() throws Exception {
        byte[] weights = TinyHub.content(TinyHub.LAYA, LAYA, WEIGHTS);
        weights[weights.length - 1]++;
        rig.hub.serve(TinyHub.route(LAYA, WEIGHTS), weights);
        assertThatThrownBy(() -> rig.downloaded("laya"))
                .isInstanceOf(FaultException.class)
                .hasMessageContaining("SHA-256");

        String adapter = "adapters/first.json";
        rig.hub.serve(TinyHub.route(VEGA, adapter), TinyHub.content(TinyHub.VEGA, VEGA, "adapters/foreign.json"));
        assertThatThrownBy(() -> rig.downloaded("vega")).hasMessageContaining("not an adapter for the pinned engine");
        rig.hub.serve(TinyHub.route(VEGA, adapter), TinyHub.content(TinyHub.VEGA, VEGA, adapter));
        assertThat(rig.downloaded("vega").obstacle()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"laya, model.safetensors", "vega, adapters/second.safetensors"})
    void aTruncatedFileIsNamedAndAloneFetchedAgain(String name, String path) throws Exception {
        rig.downloaded(name);
        Path file = rig.own(name, path);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 9));
        assertThat(rig.entry(name).status().state()).isEqualTo(State.DAMAGED);
        assertThatThrownBy(rig.entry(name)::open)
                .isInstanceOf(NotReadyException.class)
                .hasMessageContainingAll("'" + name + "'", file.toString(), "models download " + name);
        int before = rig.requested().size();
        assertThat(rig.downloaded(name).obstacle()).isEmpty();
        assertThat(rig.requested()).hasSize(before + 1);
    }

    @Test
    void aChangeIsNoticedEvenWithTheSizeAndTimeKept() throws Exception {
        rig.downloaded("laya").open().close();
        Path file = rig.own("laya", WEIGHTS);
        FileTime time = Files.getLastModifiedTime(file);
        byte[] weights = Files.readAllBytes(file);
        weights[weights.length - 1]++;
        Files.setLastModifiedTime(Files.write(file, weights), time);
        assertThatThrownBy(rig.entry("laya")::open).hasMessageContaining("has changed");
        assertThat(rig.entry("laya").status().state()).isEqualTo(State.DAMAGED);
    }

    @Test
    void anUnchangedFileIsNotHashedAgain() throws IOException {
        Path file = Files.writeString(root.resolve("weights"), "abc");
        new Hashes(root.resolve("hashes.json")).remember(file, "on record");
        assertThat(new Hashes(root.resolve("hashes.json")).of(file)).isEqualTo("on record");
    }

    @ParameterizedTest
    @CsvSource({
        "UNUSED, x, .cache/huggingface/hub/models--tiny--laya, " + TinyHub.REVISION,
        "HF_HOME, ~/hf, hf/hub/models--tiny--laya, a-later-revision",
        "HF_HUB_CACHE, ~/hub, hub/models--tiny--bundle, b1/multilingual",
        "XDG_CACHE_HOME, ~/xdg, xdg/huggingface/hub/models--tiny--laya, " + TinyHub.REVISION
    })
    void usesTheHubsCacheAndNeverDeletesFromIt(String variable, String value, String folder, String snapshot)
            throws Exception {
        rig.environment.put(variable, value);
        TinyHub.cache(TinyHub.LAYA, LAYA, root.resolve(folder), snapshot);
        assertThat(rig.kind.deleteOwnCopy("laya")).isZero();
        try (DecisionModel model = rig.downloaded("laya").open()) {
            assertThat(model.decide(ModelContract.combined()).answers()).hasSize(3);
        }
        assertThat(rig.requested()).isEmpty();
    }

    @Test
    void aCachedBackboneIsNotFetchedAndServesAFineTuneToo() throws Exception {
        Path tuned = TinyCheckpoints.copy(Architecture.VEGA, root.resolve("tuned"));
        Deletion.ofTree(tuned.resolve("backbone"));
        Path config = tuned.resolve("vega_config.json");
        Files.writeString(config, Files.readString(config).replaceFirst("\\{", "{\"backbone\": \"tiny/qwen\","));
        assertThat(rig.catalogue
                        .add("tuned", Map.of("path", "~/tuned"), false)
                        .obstacle()
                        .orElseThrow())
                .contains("has no backbone", "models download vega");

        TinyHub.cache(TinyHub.VEGA, QWEN, root.resolve(".cache/huggingface/hub/models--tiny--qwen"), "q1");
        rig.catalogue.entry("tuned").open().close();
        rig.downloaded("vega").open().close();
        assertThat(rig.requested()).allMatch(path -> path.startsWith("/tiny/vega/"));
    }

    @Test
    void aChosenFolderMayRespellItsSettingsButIsNeverCompletedFromElsewhere() throws Exception {
        rig.downloaded("laya");
        Path copy = TinyCheckpoints.copy(Architecture.LAYA, root.resolve("bundle/multilingual"));
        Path settings = copy.resolve("tokenizer/tokenizer_config.json");
        Files.writeString(settings, Files.readString(settings) + "\n\n");
        rig.kind.choose("laya", Files.createSymbolicLink(root.resolve("link"), copy.getParent()));
        rig.entry("laya").open().close();

        Files.writeString(copy.resolve("rl_agent_config.json"), "{}");
        assertThatThrownBy(rig.entry("laya")::open).hasMessageContaining("models add NAME --path DIR");
        assertThatThrownBy(() -> rig.downloaded("laya")).isInstanceOf(NotReadyException.class);
    }

    @Test
    void thePublishedModelsAreDeclaredInFull() {
        assertThat(PinnedModel.ALL.get(0).bytes()).isEqualTo(678_201_614);
        assertThat(PinnedModel.ALL)
                .map(model -> model.declaration(null).historyPlies())
                .containsExactly(40, 343, 306);
        assertThat(PinnedModel.ALL)
                .flatMap(model -> model.declaration(null).files())
                .allMatch(file -> file.revision().matches("[0-9a-f]{40}"))
                .filteredOn(file -> !file.path().startsWith("adapters/"))
                .allMatch(file -> file.sha256().matches("[0-9a-f]{64}"));
    }
}
