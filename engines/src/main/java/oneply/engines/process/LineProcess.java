package oneply.engines.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** A child process as lines in and lines out. Nothing that it prints or fails to print can block us for good. */
public final class LineProcess implements AutoCloseable {
    private static final int LONGEST_LINE = 16_384;
    private static final int MOST_UNREAD_LINES = 1024;
    private static final long EXIT_WAIT_MS = 2000;

    /** What a read found. */
    public sealed interface Output {}

    public record Line(String text) implements Output {}

    public enum Silence implements Output {
        TIMED_OUT,
        ENDED
    }

    private final Process process;
    private final BlockingQueue<Output> unread = new LinkedBlockingQueue<>(MOST_UNREAD_LINES);
    private final Thread reader = new Thread(this::readAll, "engine-output");

    private final Predicate<String> canWait;
    /** Touched by the reader alone. */
    private final List<Line> waiting = new ArrayList<>();

    /** A line that {@code canWait} comes with the next one that cannot, which saves waking a thread for each. */
    public LineProcess(List<String> command, Path folder, Predicate<String> canWait) throws IOException {
        this.canWait = canWait;
        process = Children.start(command, folder);
        reader.setDaemon(true);
        reader.start();
    }

    /** False if the process no longer listens; its last output, still to be read, may say why. */
    public boolean send(String lines) {
        try {
            process.getOutputStream().write((lines + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** The next line, if it comes before {@link System#nanoTime()} reaches the deadline. */
    public Output read(long deadline) throws InterruptedException {
        long left = deadline - System.nanoTime();
        Output output = left > 0 ? unread.poll(left, NANOSECONDS) : null;
        return output == null ? Silence.TIMED_OUT : output;
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Waits a moment, since a process closes its output just before it ends. */
    public OptionalInt exitStatus() throws InterruptedException {
        return process.waitFor(EXIT_WAIT_MS, MILLISECONDS) ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
    }

    /** Kills the process, and wakes whoever waits for its output. */
    @Override
    public void close() {
        Reaper.kill(process.toHandle());
        reader.interrupt();
        do {
            unread.clear();
        } while (!unread.offer(Silence.ENDED));
        try {
            process.waitFor(EXIT_WAIT_MS, MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void readAll() {
        try {
            splitIntoLines();
            release();
            unread.put(Silence.ENDED);
        } catch (InterruptedException closed) {
            // Nobody reads any more.
        }
    }

    private void splitIntoLines() throws InterruptedException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        try (InputStream in = process.getInputStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                int start = 0;
                for (int end = 0; end <= count; end++) {
                    if (end == count || buffer[end] == '\n') {
                        line.write(buffer, start, Math.min(end - start, LONGEST_LINE - line.size()));
                        start = end + 1;
                        if (end < count) {
                            deliver(line);
                        }
                    }
                }
            }
        } catch (IOException broken) {
            // A broken pipe is the end of the output.
        }
        deliver(line);
    }

    private void deliver(ByteArrayOutputStream line) throws InterruptedException {
        String text = line.toString(UTF_8).strip();
        line.reset();
        if (!text.isEmpty()) {
            waiting.add(new Line(text));
            if (!canWait.test(text) || waiting.size() == MOST_UNREAD_LINES) {
                release();
            }
        }
    }

    private void release() throws InterruptedException {
        for (Line line : waiting) {
            unread.put(line);
        }
        waiting.clear();
    }
}
