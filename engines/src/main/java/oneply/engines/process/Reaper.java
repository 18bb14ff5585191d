package oneply.engines.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * A small process that is told the ids of our engines, and kills them when its input ends. That happens however we
 * die, even by a signal that runs no shutdown hook. It uses the JDK only.
 */
final class Reaper {
    private Reaper() {}

    public static void main(String[] args) throws IOException {
        // Ctrl-C reaches this process too, before there is anything to do.
        Semaphore finished = new Semaphore(0);
        Runtime.getRuntime().addShutdownHook(new Thread(finished::acquireUninterruptibly));
        // A handle knows when its process started, so it never kills another that was given the same id.
        List<ProcessHandle> watched = new ArrayList<>();
        try (BufferedReader ids = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            for (String id = ids.readLine(); id != null; id = ids.readLine()) {
                watched.removeIf(process -> !process.isAlive());
                ProcessHandle.of(Long.parseLong(id)).ifPresent(watched::add);
            }
        } finally {
            watched.forEach(Reaper::kill);
            finished.release();
        }
    }

    /** Descendants go too, since an engine may be a script around the real program. */
    static void kill(ProcessHandle process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
