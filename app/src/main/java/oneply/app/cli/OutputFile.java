package oneply.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import oneply.app.publish.Scratch;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;

/** Writes a file whole or not at all, so that a failed export never replaces a good one. */
public final class OutputFile {
    private OutputFile() {}

    /** Writes the text. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Writer writer) throws IOException;
    }

    /** For a caller that has long work to do before it writes. */
    public static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
            throw new BadInputException("cannot write " + file + ": name a file in a folder that exists");
        }
    }

    public static void write(Path file, Content content) {
        requireWritable(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                writeDirectly(file, content);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException e) {
            throw new FaultException(
                    "cannot write " + file + " (" + e + "). Check the folder's space and permissions.", e);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        try (Scratch staging = Scratch.beside(file.toAbsolutePath())) {
            writeDirectly(staging.resolve("new"), content);
            Files.move(staging.resolve("new"), file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static void writeDirectly(Path file, Content content) throws IOException {
        try (Writer writer = Files.newBufferedWriter(file)) {
            content.writeTo(writer);
        }
    }
}
