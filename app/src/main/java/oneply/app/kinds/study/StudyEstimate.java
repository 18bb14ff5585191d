package oneply.app.kinds.study;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.app.runs.RunView;
import oneply.lab.run.Answered;
import oneply.lab.run.Estimate;
import oneply.lab.study.TestName;
import org.jspecify.annotations.Nullable;

/**
 * What is left to pay of a study.
 *
 * @param notReady why each model that has work left could not do it now
 */
public record StudyEstimate(@JsonUnwrapped Estimate whole, List<Part> parts, List<String> notReady) {
    /** {@code run} is the earlier one that would be reused or resumed. */
    public record Part(
            TestName test,
            String name,
            @Nullable String run,
            boolean reused,
            long calls,
            @Nullable Double costUsd) {}

    static StudyEstimate of(Outline outline) throws InterruptedException {
        Estimate whole = Estimate.nothing("");
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < outline.jobs().size(); i++) {
            RunView<?, ?> earlier = outline.earlier(i).orElse(null);
            boolean reused = outline.reused(i);
            Estimate left =
                    reused ? Estimate.nothing("") : left(outline.jobs().get(i).estimate(), earlier);
            whole = whole.plus(left);
            parts.add(new Part(
                    outline.settings().test(i),
                    outline.settings().entrant(i).name(),
                    earlier == null ? null : earlier.id(),
                    reused,
                    left.calls(),
                    left.costUsd()));
        }
        long reused = parts.stream().filter(Part::reused).count();
        String basis = (parts.size() == 1 ? "1 run" : parts.size() + " runs") + ", " + (reused == 0 ? "none" : reused)
                + " reused";
        return new StudyEstimate(Estimate.nothing(basis).plus(whole), parts, outline.notReady());
    }

    public String table() {
        Table table = new Table("test", "model", "calls", "cost", "").numeric(2, 3);
        for (Part part : parts) {
            table.row(
                    part.test().label(),
                    part.name(),
                    Numbers.count(part.calls()),
                    part.costUsd() == null ? "unknown" : Numbers.dollars(part.costUsd()),
                    part.run() == null ? "" : (part.reused() ? "reuses " : "resumes ") + part.run());
        }
        return table.text();
    }

    private static Estimate left(Estimate all, @Nullable RunView<?, ?> begun) {
        if (begun == null || all.calls() == 0) {
            return all;
        }
        AtomicLong answered = new AtomicLong();
        begun.events().replay(Set.of(Answered.class), event -> answered.incrementAndGet());
        long calls = Math.max(0, all.calls() - answered.get());
        double share = (double) calls / all.calls();
        return new Estimate(
                all.firstRequest(),
                calls,
                Math.round(share * all.inputTokens()),
                all.costUsd() == null ? null : share * all.costUsd(),
                all.mostUsd() == null ? null : share * all.mostUsd(),
                all.basis());
    }
}
