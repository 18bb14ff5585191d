package oneply.models.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import oneply.inference.Architecture;
import oneply.inference.VectorResult;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.fault.NotReadyException;
import oneply.models.local.LocalStatus.State;
import oneply.models.local.Verification.Verdict;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sharing, memory and verdicts. */
class LocalLoadingTests {
    @TempDir
    Path root;

    @Test
    void manyUsersShareOneLoad() {
        LoadedModels loaded = new LoadedModels();
        AtomicInteger loads = new AtomicInteger();
        IntStream.range(0, 16)
                .parallel()
                .forEach(user -> loaded.lease(TinyCheckpoints.declaration(Architecture.LAYA), "same", () -> {
                            loads.incrementAndGet();
                            return TinyCheckpoints.load(Architecture.LAYA, TinyCheckpoints.folder(Architecture.LAYA));
                        })
                        .close());
        assertThat(loads).hasValue(1);
        assertThat(loaded.names()).containsExactly("laya");
        loaded.unload("laya");
        assertThat(loaded.names()).isEmpty();
    }

    @Test
    void anUnloadWaitsForTheLastRun() throws Exception {
        try (LocalRig rig = new LocalRig(root)) {
            DecisionModel first = rig.downloaded("laya").open();
            DecisionModel second = rig.entry("laya").open();
            rig.kind.unload("laya");
            first.close();
            first.close();
            assertThat(rig.entry("laya").status().users()).isOne();
            assertThat(second.decide(ModelContract.combined()).answers()).hasSize(3);
            assertThatThrownBy(() -> rig.kind.deleteOwnCopy("laya")).hasMessageContaining("in use");
            second.close();
            assertThat(rig.entry("laya").status().state()).isEqualTo(State.PRESENT);
            assertThatThrownBy(() -> second.decide(ModelContract.combined())).isInstanceOf(CallFailure.class);
        }
    }

    @Test
    void tooLittleMemoryNamesTheModelAndTheRemedy() throws Exception {
        try (LocalRig rig = new LocalRig(root)) {
            rig.downloaded("laya").open().close();
            rig.memory = new FreeMemory(100_000_000, true);
            assertThatThrownBy(rig.downloaded("vega")::open)
                    .isInstanceOf(NotReadyException.class)
                    .hasMessageContainingAll("'vega'", "limit leaves 100 MB", "unload laya");
            assertThat(rig.entry("laya").status().state()).isEqualTo(State.LOADED);
            rig.entry("laya").open().close();
        }
    }

    @Test
    void freeMemoryIsTheLeastOfTheMachinesAndEveryGroups() throws IOException {
        write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
        write("proc/self/cgroup", "4:memory:/old\n0::/outer/inner\n");
        write("sys/fs/cgroup/outer/inner/memory.max", "max\n");
        write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
        assertThat(FreeMemory.read(root)).isEqualTo(new FreeMemory(8_192_000, false));
        write("sys/fs/cgroup/outer/memory.max", "5000\n");
        write("sys/fs/cgroup/outer/memory.current", "4000\n");
        write("sys/fs/cgroup/outer/memory.stat", "anon 1000\ninactive_file 2000\nactive_file 1000\n");
        assertThat(FreeMemory.read(root)).isEqualTo(new FreeMemory(4_000, true));
        write("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "3000\n");
        write("sys/fs/cgroup/memory/old/memory.usage_in_bytes", "1000\n");
        assertThat(FreeMemory.read(root)).isEqualTo(new FreeMemory(2_000, true));
    }

    @Test
    void aCaveatFollowsTheVerdictEvenOnALoadedModel() throws Exception {
        try (LocalRig rig = new LocalRig(root)) {
            assertThat(caveat(rig.downloaded("vega"))).contains("unverified", "have not been run");
            assertThat(rig.entry("vega").verify().verdict()).isEqualTo(Verdict.MISMATCH);
            assertThat(caveat(rig.entry("vega"))).contains("unverified", "differs from");

            // Random weights cannot pass, so the record is made to say that they did.
            Path checks = rig.home.resolve("models/checks.json");
            Files.writeString(
                    checks,
                    Files.readString(checks)
                            .replaceAll("(\"passed\" : )\\d+", "$111")
                            .replaceAll("(\"failed\" : )\\d+", "$10"));
            assertThat(caveat(rig.entry("vega"))).isNull();

            Path adapter = rig.own("vega", "adapters/first.json");
            Files.writeString(adapter, Files.readString(adapter) + " ");
            assertThat(caveat(rig.entry("vega"))).contains("have not been run");
        }
    }

    @Test
    void aVerdictHoldsForOneVersionOfTheProduct() throws InterruptedException {
        Path file = root.resolve("checks.json");
        VectorResult passed = new VectorResult("count", List.of(1.0), List.of(1.0), 0, true);
        new Verdicts(file, "1").save("laya", "files", List.of(passed));
        assertThat(List.of("1", "2"))
                .map(version -> new Verdicts(file, version)
                        .recorded("laya", Optional.of("files"))
                        .verdict())
                .containsExactly(Verdict.VERIFIED, Verdict.UNCHECKED);
    }

    private static String caveat(PinnedEntry entry) {
        try (DecisionModel model = entry.open()) {
            assertThat(entry.declaration()).isEqualTo(model.declaration());
            return model.declaration().caveat();
        }
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }
}
