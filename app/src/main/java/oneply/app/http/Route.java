package oneply.app.http;

import java.io.IOException;
import oneply.app.http.openapi.Operation;

/**
 * One operation of the interface.
 *
 * @param path below {@code /api}
 * @param forVisitors false unless it was opened on purpose
 */
record Route(String method, String path, boolean forVisitors, Endpoint endpoint, Operation operation) {
    @FunctionalInterface
    interface Endpoint {
        void answer(Call call) throws IOException, InterruptedException;
    }

    static Route get(String path, Endpoint endpoint, Operation operation) {
        return new Route("GET", path, false, endpoint, operation);
    }

    static Route post(String path, Endpoint endpoint, Operation operation) {
        return new Route("POST", path, false, endpoint, operation);
    }

    static Route delete(String path, Endpoint endpoint, Operation operation) {
        return new Route("DELETE", path, false, endpoint, operation);
    }

    Route openToVisitors() {
        return new Route(method, path, true, endpoint, operation);
    }
}
