package oneply.app.http;

import oneply.app.http.openapi.Operation;
import oneply.app.server.live.Readings;

/** Makes the routes that page through a run's units. Anybody may read them. */
record PagedRoutes(Readings readings, SharedReplies shared) {
    /** One page of the units that pass a filter. */
    @FunctionalInterface
    interface Pages<F> {
        Object of(String run, F filter, long offset, int limit);
    }

    <F extends Record> Route get(String path, Operation operation, Class<F> filterType, Pages<F> pages) {
        return Route.get(
                        path,
                        call -> {
                            Fields query = call.query();
                            Paging page = query.read(Paging.class);
                            F filter = query.read(filterType);
                            shared.reply(
                                    call,
                                    () -> readings.read(call.id()).brief(),
                                    run -> pages.of(run.record().id(), filter, page.offset(), page.limit()));
                        },
                        operation.query(filterType).query(Paging.class))
                .openToVisitors();
    }
}
