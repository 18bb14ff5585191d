package oneply.app.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Predicate;
import oneply.app.runs.RunView;
import oneply.app.server.access.Censor;
import oneply.app.server.access.Identity;
import oneply.app.server.access.RefusedException;
import oneply.app.server.background.Job;
import oneply.app.server.live.Requester;
import oneply.lab.fault.BadInputException;
import oneply.rules.ChessInputException;
import oneply.store.Json;

/** One request and its reply. JSON for a visitor is censored here, so that no route has to remember it. */
record Call(Context http, Identity who, Censor censor) {
    static final int MOST_BODY_BYTES = 64 * 1024;
    static final int MOST_FILE_BYTES = 16 * 1024 * 1024;
    static final String JSON = "application/json";
    static final String ZIP = "application/zip";

    String path(String name) {
        return http.pathParam(name);
    }

    String id() {
        return path("id");
    }

    long unit() {
        String text = path("unit");
        if (!text.matches("\\d{1,18}")) {
            throw new BadInputException(
                    "a game or position is named by its number, not " + ChessInputException.quote(text));
        }
        return Long.parseLong(text);
    }

    Fields query() {
        return Fields.ofQuery(http.queryParamMap());
    }

    /** An empty body has no fields. */
    Fields body() throws IOException {
        return Fields.ofJson(bytes(MOST_BODY_BYTES));
    }

    /** The same, but it may be large if its fields say that it holds a file. */
    Fields body(Predicate<Fields> holdsFile) throws IOException {
        byte[] bytes = bytes(MOST_FILE_BYTES);
        Fields fields = Fields.ofJson(bytes);
        if (bytes.length > MOST_BODY_BYTES && !holdsFile.test(fields)) {
            throw tooLarge(MOST_BODY_BYTES);
        }
        return fields;
    }

    /** A body that holds these settings and no others. */
    <R extends Record> R body(Class<R> settings) throws IOException {
        return body().readAll(settings);
    }

    private byte[] bytes(int most) throws IOException {
        refuseForms();
        byte[] bytes = http.req().getInputStream().readNBytes(most + 1);
        if (bytes.length > most) {
            throw tooLarge(most);
        }
        return bytes;
    }

    private static RefusedException tooLarge(int most) {
        return new RefusedException(
                RefusedException.Reason.TOO_LARGE,
                "A request may have " + most + " bytes at most."
                        + (most == MOST_FILE_BYTES ? " Split the file, or use the command line." : ""));
    }

    /** These are the only types in which another site's form could send JSON. */
    private void refuseForms() {
        String type = requireNonNullElse(http.contentType(), "").toLowerCase(Locale.ROOT);
        if (type.startsWith("text/plain") || type.startsWith("multipart/")) {
            throw new BadInputException("send the body with Content-Type: application/json");
        }
    }

    /** The run as this caller may read it, for replies that are not JSON. */
    RunView<?, ?> permitted(RunView<?, ?> run) {
        return who.visitor() ? run.censored(censor::json) : run;
    }

    Requester reader() {
        return new Connected(this);
    }

    void reply(Object value) throws IOException {
        http.contentType(JSON).result(json(value));
    }

    byte[] json(Object value) throws IOException {
        Object shown = who.visitor()
                ? censor.tree(value instanceof JsonNode tree ? tree : Json.MAPPER.valueToTree(value))
                : value;
        return Json.MAPPER.writeValueAsBytes(shown);
    }

    void begun(Job job) throws IOException {
        http.status(202);
        reply(job);
    }

    void done() {
        http.status(204);
    }

    /** Marks the reply as a file to save. */
    void attach(String fileName, String mediaType) {
        http.contentType(mediaType.equals(ZIP) ? ZIP : mediaType + "; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
    }
}
