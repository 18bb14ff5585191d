package oneply.engines.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Starts engines, with none of our secrets and under the eye of the {@link Reaper}. */
public final class Children {
    /** What programs need to find their libraries, devices and version managers. A key may have any other name. */
    private static final Pattern INHERITED = Pattern.compile(
            "(?i)PATH|PATHEXT|HOME|USER|USERPROFILE|(LOCAL)?APPDATA|SYSTEMROOT|WINDIR|COMSPEC|TMPDIR|TE?MP|LANG|LC_ALL"
                    + "|LC_CTYPE|(DY)?LD_LIBRARY_PATH|JAVA_HOME|CUDA_VISIBLE_DEVICES|XDG_(DATA|CONFIG|CACHE)_HOME"
                    + "|VOLTA_HOME|NVM_DIR|ASDF_DIR|(ASDF|MISE)_DATA_DIR");

    private static @Nullable Process reaper;

    private Children() {}

    /** The jar or folder that holds this module's classes. */
    public static Path codeLocation() {
        try {
            return Path.of(Children.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static synchronized Process start(List<String> command, Path folder) throws IOException {
        Process watcher = reaper != null && reaper.isAlive() ? reaper : startReaper();
        reaper = watcher;
        Process child = withoutSecrets(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        try {
            watcher.getOutputStream().write((child.pid() + "\n").getBytes(UTF_8));
            watcher.getOutputStream().flush();
        } catch (IOException e) {
            Reaper.kill(child.toHandle());
            throw e;
        }
        return child;
    }

    private static Process startReaper() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return withoutSecrets(List.of(
                        java,
                        "-Xint",
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        codeLocation().toString(),
                        Reaper.class.getName()))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    private static ProcessBuilder withoutSecrets(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> !INHERITED.matcher(name).matches());
        return builder;
    }
}
