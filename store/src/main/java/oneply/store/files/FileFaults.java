package oneply.store.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import oneply.lab.fault.FaultException;

/** Puts I/O failures into words. The JDK's own message is often the path and nothing else. */
public final class FileFaults {
    private FileFaults() {}

    public static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String message = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return Objects.requireNonNullElse(message, e.getClass().getSimpleName());
    }

    public static FaultException cannotWrite(Path folder, IOException e) {
        return new FaultException(
                "cannot write in " + folder + ": " + reason(e)
                        + ". Check that the folder is writable and that its disk has room.",
                e);
    }
}
