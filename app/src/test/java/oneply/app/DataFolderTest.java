package oneply.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
    private static final Path USER = Path.of("/users/player");

    @Test
    void eachPlatformHasItsOwnFolderAndTheVariableOverridesThemAll() {
        assertThat(DataFolder.of(Map.of(), "Linux", USER)).isEqualTo(USER.resolve(".local/share/oneply"));
        assertThat(DataFolder.of(Map.of("XDG_DATA_HOME", "/data", "ONEPLY_HOME", ""), "Linux", USER))
                .isEqualTo(Path.of("/data/oneply"));
        assertThat(DataFolder.of(Map.of(), "Mac OS X", USER))
                .isEqualTo(USER.resolve("Library/Application Support/oneply"));
        assertThat(DataFolder.of(Map.of("LOCALAPPDATA", "/local"), "Windows 11", USER))
                .isEqualTo(Path.of("/local/oneply"));
        assertThat(DataFolder.of(Map.of("ONEPLY_HOME", "/mine"), "Windows 11", USER))
                .isEqualTo(Path.of("/mine"));
    }
}
