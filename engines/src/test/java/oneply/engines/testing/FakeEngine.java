package oneply.engines.testing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import oneply.engines.uci.Program;

/** A tiny engine for Node. The script lists the manners in which it can behave. */
public final class FakeEngine {
    private FakeEngine() {}

    public static Path script(Path folder) throws IOException {
        Path script = folder.resolve("fake-engine.cjs");
        try (InputStream text = FakeEngine.class.getResourceAsStream("fake-engine.cjs")) {
            Files.copy(text, script, StandardCopyOption.REPLACE_EXISTING);
        }
        return script;
    }

    public static Program program(Path folder, String manner, Map<String, String> options) throws IOException {
        return new Program("fake", null, List.of("node", script(folder).toString(), manner), folder, options, 50, "");
    }
}
