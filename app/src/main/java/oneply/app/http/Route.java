package oneply.app.http;

import java.io.IOException;

/**
 * One operation of the interface.
 *
 * @param path below {@code /api}
 * @param forVisitors false unless it was opened on purpose
 */
record Route(String method, String path, boolean forVisitors, Endpoint endpoint) {
    @FunctionalInterface
    interface Endpoint {
        void answer(Call call) throws IOException, InterruptedException;
    }

    static Route get(String path, Endpoint endpoint) {
        return new Route("GET", path, false, endpoint);
    }

    static Route post(String path, Endpoint endpoint) {
        return new Route("POST", path, false, endpoint);
    }

    static Route delete(String path, Endpoint endpoint) {
        return new Route("DELETE", path, false, endpoint);
    }

    Route openToVisitors() {
        return new Route(method, path, true, endpoint);
    }
}
