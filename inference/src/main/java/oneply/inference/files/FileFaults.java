package oneply.inference.files;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oneply.lab.fault.NotReadyException;

/** The errors for a checkpoint file that cannot be used. */
public final class FileFaults {
    private FileFaults() {}

    public static NotReadyException damaged(Path file, String problem) {
        return new NotReadyException(file + " " + problem + ". Download or copy it again.");
    }

    public static NotReadyException unsupported(Path file, String problem) {
        return new NotReadyException(
                file + " " + problem
                        + ", which oneply cannot run. Choose another model, or run this one in a server and declare that with `oneply models add`.");
    }

    public static NotReadyException unreadable(Path file, IOException cause) {
        if (cause instanceof JsonProcessingException json) {
            JsonLocation at = json.getLocation();
            return damaged(file, "holds broken JSON" + (at == null ? "" : " at line " + at.getLineNr()));
        }
        return damaged(file, "cannot be read (" + cause.getMessage() + ")");
    }

    /** The size of a file that is there to be read. A pipe or a device would block its reader. */
    public static long requireFile(Path file) {
        if (!Files.isRegularFile(file)) {
            throw damaged(file, Files.exists(file) ? "is not a regular file" : "is missing");
        }
        if (!Files.isReadable(file)) {
            throw new NotReadyException(file + " may not be read. Correct its permissions.");
        }
        try {
            return Files.size(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }
}
