package oneply.app.http;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import oneply.app.http.openapi.OpenApi;
import oneply.app.http.openapi.Operation;
import oneply.app.http.openapi.Shape;
import oneply.lab.setting.Setting;
import oneply.store.Json;

/** Serves the OpenAPI document, which is made when it is first asked for. */
final class Description {
    private final Supplier<List<Route>> routes;
    private final Map<Boolean, GzippedBody> made = new HashMap<>();

    private record Part(
            @Setting(help = "Leave out the replies, which take most of the time and space. The forms read this.")
            boolean requests) {}

    Description(Supplier<List<Route>> routes) {
        this.routes = routes;
    }

    Route route() {
        return Route.get(
                        "/openapi.json",
                        call -> document(call.query().read(Part.class).requests())
                                .send(call.http().contentType(Call.JSON)),
                        Operation.named("openApi", "This document")
                                .query(Part.class)
                                .gives(Shape.of(Object.class)))
                .openToVisitors();
    }

    private synchronized GzippedBody document(boolean requestsOnly) throws IOException {
        GzippedBody body = made.get(requestsOnly);
        if (body == null) {
            OpenApi api = new OpenApi(Gate.COOKIE, Shape.of(Faults.Body.class).named("Fault"), !requestsOnly);
            routes.get()
                    .forEach(route ->
                            api.add(route.method(), "/api" + route.path(), route.forVisitors(), route.operation()));
            body = new GzippedBody(Json.MAPPER.writeValueAsBytes(api.complete()));
            made.put(requestsOnly, body);
        }
        return body;
    }
}
