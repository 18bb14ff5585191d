package oneply.app.http;

import java.io.IOException;
import java.util.List;
import oneply.app.server.live.CachedFindings;
import oneply.app.server.live.Spool;

/** Sends the files that are written from whole runs. */
record Downloads(CachedFindings findings) {
    /** {@code question} tells the file from every other that the same runs give. */
    void send(
            Call call,
            List<String> ids,
            Object question,
            String fileName,
            String mediaType,
            CachedFindings.FileWriter writer)
            throws IOException, InterruptedException {
        try (Spool file = findings.file(ids, question, call.reader(), writer)) {
            call.attach(fileName, mediaType);
            call.http().res().setContentLengthLong(file.size());
            file.copyTo(call.http().res().getOutputStream());
        }
    }
}
