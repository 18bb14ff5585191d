package oneply.app.server.background;

import oneply.lab.run.Progress;

/** The grading of stored games, one job at a time for each run. */
public record GradingJobs(Jobs jobs) {
    private static final String SHELF = "run";

    /** An interrupt cancels it. */
    @FunctionalInterface
    public interface Work {
        void run(Progress progress) throws InterruptedException;
    }

    public Job start(String run, Work work) {
        return jobs.start(SHELF, run, Job.Action.GRADE, progress -> {
            work.run(progress);
            return new Jobs.Result(null, null);
        });
    }

    public Activity activity(String run) {
        return jobs.activity(SHELF, run);
    }
}
