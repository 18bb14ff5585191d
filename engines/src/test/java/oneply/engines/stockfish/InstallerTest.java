package oneply.engines.stockfish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import oneply.download.Consents;
import oneply.download.testing.FileServer;
import oneply.engines.EngineCatalogue;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs a small package of the real one's shape from a loopback registry. */
class InstallerTest {
    private static final byte[] SCRIPT = "// an engine".getBytes(UTF_8);

    @TempDir
    Path home;

    @AutoClose
    final FileServer registry = new FileServer();

    private EngineCatalogue catalogue;
    private Consents consents;

    private Installer installer(byte[] pinnedScript, String variable, String address) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            for (String name : List.of("package/other.js", "package/bin/engine.js")) {
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setSize(SCRIPT.length);
                tar.putArchiveEntry(entry);
                tar.write(SCRIPT);
                tar.closeArchiveEntry();
            }
        }
        byte[] tarball = bytes.toByteArray();
        registry.serve("/npm/stockfish/-/stockfish-19.0.0.tgz", tarball);
        Release.Member script = new Release.Member(
                "package/bin/engine.js",
                SCRIPT.length,
                FileServer.sha256(pinnedScript).hex());
        Release release = new Release(
                "19.0.0",
                tarball.length,
                FileServer.sha256(tarball),
                Release.PINNED.lite(),
                new Release.Build("stockfish-19", "Stockfish 19", 1, List.of(script)));
        catalogue = new EngineCatalogue(home, Map.of(), release);
        consents = new Consents(home, Clock.systemUTC());
        return new Installer(catalogue.full(), consents, Map.of(variable, address));
    }

    private Installer installer(byte[] pinnedScript) throws IOException {
        return installer(
                pinnedScript, "ONEPLY_NPM_REGISTRY", registry.address("/npm/").toString());
    }

    @Test
    void installsAfterConsentRepairsAndRemoves() throws Exception {
        Installer installer = installer(SCRIPT);
        assertThatThrownBy(() -> installer.install(Progress.NONE)).isInstanceOf(NotReadyException.class);
        assertThat(registry.requests()).isEmpty();
        assertThat(catalogue.program("stockfish").name()).isEqualTo("stockfish-lite");

        consents.give(installer.offer());
        installer.install(Progress.NONE);
        installer.install(Progress.NONE);
        Path folder = catalogue.full().path();
        assertThat(registry.requests()).hasSize(1);
        assertThat(folder.toFile().list((unused, name) -> !name.startsWith(".")))
                .containsExactlyInAnyOrder("engine.js", "package.json", "SOURCE.txt");
        assertThat(catalogue.program("stockfish").name()).isEqualTo("stockfish-19");

        Files.writeString(folder.resolve("engine.js"), "// an Engine");
        assertThatThrownBy(() -> catalogue.program("stockfish")).hasMessageContaining("changed file");
        installer.install(Progress.NONE);
        assertThat(folder.resolve("engine.js")).hasBinaryContent(SCRIPT);

        assertThat(installer.remove()).isTrue();
        assertThat(consents.recorded("stockfish-19")).isEmpty();
        assertThat(catalogue.program("stockfish").name()).isEqualTo("stockfish-lite");
    }

    @Test
    void installsNoFileWithTheWrongHash() throws Exception {
        Installer installer = installer(new byte[1]);
        consents.give(installer.offer());
        assertThatThrownBy(() -> installer.install(Progress.NONE)).hasMessageContaining("pinned SHA-256");
        assertThat(catalogue.full().isBegun()).isFalse();
    }

    @Test
    void takesTheRegistryFromNpmAndContactsNothing() throws Exception {
        Installer installer = installer(
                SCRIPT, "npm_config_registry", registry.address("/npm/").toString());
        assertThat(installer.offer().source())
                .isEqualTo(registry.address("/npm/stockfish/-/stockfish-19.0.0.tgz")
                        .toString());
        assertThat(registry.requests()).isEmpty();
    }

    @Test
    void neverShowsAPasswordInTheRegistrysAddress() throws Exception {
        String address = registry.address("/npm").toString().replace("//", "//me:hunter2@");
        assertThatThrownBy(installer(SCRIPT, "ONEPLY_NPM_REGISTRY", address)::offer)
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("hunter2");
    }
}
