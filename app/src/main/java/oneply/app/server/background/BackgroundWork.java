package oneply.app.server.background;

/** What a server adds to the laboratory: work that goes on in the background, for callers that it tells apart. */
public record BackgroundWork(BackgroundRuns runs, Jobs jobs, ModelCards models, EngineCards engines, SetCards sets)
        implements AutoCloseable {

    /** Stops the runs and cancels the jobs. */
    @Override
    public void close() {
        runs.close();
        jobs.close();
    }
}
