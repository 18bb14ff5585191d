package oneply.app.http;

import java.io.IOException;
import oneply.app.http.openapi.Operation;

/**
 * One operation of the interface.
 *
 * @param path below {@code /api}
 * @param forVisitors false unless it was opened on purpose
 * @param costly whether a visitor may have to wait for it, or be slow to take it
 */
record Route(String method, String path, boolean forVisitors, boolean costly, Endpoint endpoint, Operation operation) {
    @FunctionalInterface
    interface Endpoint {
        void answer(Call call) throws IOException, InterruptedException;
    }

    static Route get(String path, Endpoint endpoint, Operation operation) {
        return new Route("GET", path, false, false, endpoint, operation);
    }

    static Route post(String path, Endpoint endpoint, Operation operation) {
        return new Route("POST", path, false, false, endpoint, operation);
    }

    static Route delete(String path, Endpoint endpoint, Operation operation) {
        return new Route("DELETE", path, false, false, endpoint, operation);
    }

    Route openToVisitors() {
        return new Route(method, path, true, costly, endpoint, operation);
    }

    /** Open, but only to so many at once that they cannot use up the server's threads. */
    Route openToFewVisitors() {
        return new Route(method, path, true, true, endpoint, operation);
    }
}
