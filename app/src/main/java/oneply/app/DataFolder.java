package oneply.app;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Where the laboratory keeps its data: {@code ONEPLY_HOME}, else the platform's folder for user data. */
final class DataFolder {
    private DataFolder() {}

    static Path of(Map<String, String> environment, String system, Path userHome) {
        return variable(environment, "ONEPLY_HOME")
                .orElseGet(() -> userData(environment, system.toLowerCase(Locale.ROOT), userHome)
                        .resolve("oneply"))
                .toAbsolutePath();
    }

    private static Path userData(Map<String, String> environment, String system, Path userHome) {
        if (system.startsWith("windows")) {
            return variable(environment, "LOCALAPPDATA").orElse(userHome.resolve("AppData/Local"));
        }
        Path home = variable(environment, "HOME").orElse(userHome);
        return system.startsWith("mac")
                ? home.resolve("Library/Application Support")
                : variable(environment, "XDG_DATA_HOME").orElse(home.resolve(".local/share"));
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
