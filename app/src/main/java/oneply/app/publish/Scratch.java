package oneply.app.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that lasts for one task. It goes even if the process is told to end. */
final class Scratch implements AutoCloseable {
    private final Path root;
    private final Thread onExit = new Thread(this::discard, "discard-scratch");

    private Scratch(Path root) {
        this.root = root;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    static Scratch anywhere() throws IOException {
        return new Scratch(Files.createTempDirectory("oneply-site"));
    }

    /** On the same file system, so that a rename moves things between them. */
    static Scratch beside(Path path) throws IOException {
        return new Scratch(Files.createTempDirectory(path.getParent(), "." + path.getFileName() + ".part"));
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    Path home() throws IOException {
        return Files.createDirectories(resolve("home"));
    }

    @Override
    public void close() throws IOException {
        new Folder(root).delete();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private void discard() {
        try {
            // Renamed first, since the task may still be writing into it.
            new Folder(Files.move(root, root.resolveSibling(root.getFileName() + ".gone"))).delete();
        } catch (IOException ignored) {
            // The process is ending, and the folder is a hidden or a temporary one.
        }
    }
}
