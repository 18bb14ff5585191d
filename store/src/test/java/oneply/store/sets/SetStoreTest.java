package oneply.store.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.Fen;
import oneply.rules.MateSolver;
import oneply.rules.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetStoreTest {
    private static final Manifest.Origin ORIGIN = new Manifest.Origin("a test", "MIT", false, "");

    @TempDir
    Path folder;

    private SetStore store;
    private Path positions;

    private static LabelledPosition mateInTwo(String id) {
        Position position = Fen.parse("2r3k1/5ppp/8/8/8/8/3R4/3RK3 w - - 0 1");
        return LabelledPosition.of(
                id, position, new MateSolver().label(position, 2).orElseThrow());
    }

    private static void edit(Path file, String from, String to) throws IOException {
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    private Manifest write(String id, boolean overwrite) {
        try (SetWriter writer = store.create("s", 2, overwrite)) {
            writer.add(mateInTwo(id));
            return writer.commit(ORIGIN);
        }
    }

    private Verification verify() {
        return SetVerifier.verify(store.find("s"), 1, Progress.NONE);
    }

    @BeforeEach
    void writeASet() {
        store = new SetStore(folder);
        positions = folder.resolve(write("first", false).positionsFile());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "d2d3":null    | "d2d3":2       | d2d3 is labelled 2 but search gives null
            "d2d3":null,   | ''             | d2d3 is legal but has no label
            "mate_in":2    | "mate_in":1    | mate_in is 1 but search gives 2
            ["d2d8"        | ["d2d7"        | does not force mate after d2d7
            "d1d8"]        | "d1d7"]        | does not force mate after d1d7
            "id"           | id             | not the JSON
            first          | other          | SHA-256
            """)
    void anEditShowsEverywhereUntilItIsUndone(String from, String to, String difference) throws IOException {
        String original = Files.readString(positions);
        edit(positions, from, to);
        assertThat(store.find("s").summary().status()).isEqualTo(SetSummary.Status.CHANGED);
        assertThatThrownBy(() -> store.find("s").load()).isInstanceOf(NotReadyException.class);
        assertThatThrownBy(() -> store.find("s").export(Writer.nullWriter())).hasMessageContaining("has changed");
        assertThat(verify().differences().toString()).contains(difference);
        Files.writeString(positions, original);
        assertThat(verify().verified()).isTrue();
    }

    @Test
    void anEditedManifestIsAChangeToo() throws IOException {
        edit(folder.resolve("s.json"), "\"hard\" : 0", "\"hard\" : 1");
        assertThat(store.find("s").summary().status()).isEqualTo(SetSummary.Status.CHANGED);
        assertThat(verify().verified()).isFalse();
        store.remove("s");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        edit(folder.resolve("s.json"), "\"format_version\" : 1", "\"format_version\" : 2");
        String manifest = Files.readString(folder.resolve("s.json"));
        for (Runnable use : List.<Runnable>of(
                () -> store.find("s").load(), this::verify, () -> write("x", true), () -> store.remove("s"))) {
            assertThatThrownBy(use::run).isInstanceOf(NotReadyException.class).hasMessageContaining("newer oneply");
        }
        assertThat(store.find("s").summary().status()).isEqualTo(SetSummary.Status.NEWER_FORMAT);
        assertThat(folder.resolve("s.json")).hasContent(manifest);
        assertThat(positions).exists();
    }

    @Test
    void aSetIsReplacedOnlyWhenAsked() {
        assertThatThrownBy(() -> write("second", false)).hasMessageContaining("--overwrite");
        String file = write("second", true).positionsFile();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("s.json", file);
        store.remove("s");
        try (SetWriter slower = store.create("s", 2, false)) {
            write("faster", false);
            assertThatThrownBy(() -> slower.commit(ORIGIN)).hasMessageContaining("already exists");
        }
        assertThat(store.find("s").load().positions().get(0).id()).isEqualTo("faster");
    }

    @Test
    void namesStayInsideTheFolder() {
        SetStore inner = new SetStore(folder.resolve("inner"));
        for (String name :
                List.of("../s", "a/b", "a\\b", "..", "", folder.resolve("s").toString())) {
            assertThatThrownBy(() -> inner.create(name, 2, true)).isInstanceOf(BadInputException.class);
            assertThatThrownBy(() -> inner.remove(name))
                    .isInstanceOf(NotFoundException.class)
                    .hasMessageContaining("selfplay-mate1");
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() {
        assertThatThrownBy(() -> new SetStore(positions.resolve("sets")).create("s", 2, false))
                .isInstanceOf(FaultException.class)
                .hasMessageContaining("cannot write in " + positions);
    }
}
