package oneply.app.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import oneply.lab.run.Progress;
import org.jspecify.annotations.Nullable;

/** Shows progress on standard error, from the first update until it is closed. */
public final class ProgressMeter implements Progress, AutoCloseable {
    private static final int BAR_WIDTH = 79;
    private static final int BAR_REFRESH_MS = 200;
    private static final long LINE_EVERY_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final String task;
    private final Terminal terminal;
    private final @Nullable InterruptNotice notice;
    private @Nullable ProgressBar bar;
    private String shown;
    private long lastLine = System.nanoTime();

    ProgressMeter(String task, Terminal terminal, @Nullable InterruptNotice notice) {
        this.notice = notice;
        this.task = task;
        this.shown = task;
        this.terminal = terminal;
    }

    @Override
    public void update(long done, long total) {
        show(task, done, total);
    }

    @Override
    public void preparing(long done, long total) {
        show("Scoring", done, total);
    }

    private synchronized void show(String work, long done, long total) {
        if (!work.equals(shown)) {
            endBar();
            shown = work;
        }
        if (terminal.interactive()) {
            if (bar == null) {
                bar = newBar(done, total);
            }
            bar.maxHint(total).stepTo(done);
        } else if (System.nanoTime() - lastLine >= LINE_EVERY_NANOS) {
            lastLine = System.nanoTime();
            terminal.note(
                    total > 0
                            ? String.format(Locale.ROOT, "%s: %,d of %,d (%d%%)", work, done, total, 100 * done / total)
                            : String.format(Locale.ROOT, "%s: %,d", work, done));
        }
    }

    @Override
    public synchronized void close() {
        if (notice != null) {
            notice.close();
        }
        endBar();
    }

    private void endBar() {
        if (bar != null) {
            bar.close();
            bar = null;
            terminal.note("");
        }
    }

    private ProgressBar newBar(long done, long total) {
        return new ProgressBarBuilder()
                .setTaskName(shown)
                .setInitialMax(total)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(BAR_REFRESH_MS)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, BAR_WIDTH))
                .build();
    }

    private void draw(String line) {
        terminal.err().print("\r" + line);
        terminal.err().flush();
    }
}
