package oneply.app.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import oneply.app.server.access.Censor;
import oneply.app.server.access.Identity;
import oneply.app.server.access.RefusedException;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.fault.OneplyException;
import oneply.rules.ChessInputException;
import oneply.store.Json;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** The one place where a fault becomes a status and a message. */
record Faults(Censor censor, Consumer<Throwable> log) {
    /** Jetty breaks the connection for this status. */
    private static final int ABORT = -1;

    /**
     * What a refused or failed request is told.
     *
     * @param setting the field that is at fault, if one is
     * @param problem what follows that field's name in the error, so that a form can put its label first
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Body(
            String error,
            @Nullable String setting,
            @Nullable String problem) {}

    void answer(Throwable fault, Context http, Identity who) {
        int status = status(fault);
        if (status == 500) {
            log.accept(fault);
        }
        try {
            if (http.res().isCommitted()) {
                // Half a download must not look like a whole one.
                http.res().sendError(ABORT);
                return;
            }
            if (fault instanceof RefusedException refused) {
                refused.retryAfter().ifPresent(wait -> http.header("Retry-After", Long.toString(wait.toSeconds())));
            }
            http.res().resetBuffer();
            http.removeHeader("Content-Disposition")
                    .status(status)
                    .contentType(Call.JSON)
                    .result(Json.MAPPER.writeValueAsBytes(body(fault, status, who)));
        } catch (IOException ignored) {
            // Nobody is left to tell.
        }
    }

    /** For a request that Jetty refuses before any route sees it. */
    static boolean answerUnreadable(Request request, Response response, Callback done) throws IOException {
        response.getHeaders().put("Content-Type", Call.JSON);
        String message = "the request is not sound HTTP: " + HttpStatus.getMessage(response.getStatus());
        response.write(true, ByteBuffer.wrap(Json.MAPPER.writeValueAsBytes(new Body(message, null, null))), done);
        return true;
    }

    private static int status(Throwable fault) {
        if (fault instanceof RefusedException refused) {
            return switch (refused.reason()) {
                case NOT_SIGNED_IN -> 401;
                case FORBIDDEN -> 403;
                case TOO_LARGE -> 413;
                case TOO_MANY -> 429;
            };
        } else if (fault instanceof BadInputException
                || fault instanceof ChessInputException
                || fault instanceof HttpException
                || fault instanceof CancellationException) {
            return 400;
        } else if (fault instanceof NotFoundException) {
            return 404;
        } else if (fault instanceof NotReadyException) {
            return 409;
        }
        // Reading and writing the connection are the only I/O that is not wrapped in a fault of ours.
        return fault instanceof HttpResponseException own ? own.getStatus() : fault instanceof IOException ? 400 : 500;
    }

    private Body body(Throwable fault, int status, Identity who) {
        if (fault instanceof BadInputException bad && bad.setting().isPresent()) {
            UnaryOperator<String> shown = who.visitor() ? censor::text : text -> text;
            String setting = bad.setting().get();
            return new Body(
                    setting + " " + shown.apply(bad.problem(field -> field)),
                    setting,
                    shown.apply(bad.problem(field -> field.replace('_', ' '))));
        }
        return new Body(message(fault, status, who), null, null);
    }

    private String message(Throwable fault, int status, Identity who) {
        if (status == 500 && who.visitor()) {
            return "The server met a fault. Its operator can read the cause in the log.";
        }
        String message = fault instanceof OneplyException ours
                ? ours.onScreen()
                : status == 500 ? "unexpected fault: " + fault : String.valueOf(fault.getMessage());
        return who.visitor() && !(fault instanceof HttpResponseException) ? censor.text(message) : message;
    }
}
