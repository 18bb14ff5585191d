package oneply.models.local;

import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.download.testing.FileServer;
import oneply.lab.run.Progress;
import oneply.models.catalogue.Catalogue;
import oneply.models.testing.TinyHub;

/** A data folder and a home folder under one root, and a hub on loopback. */
final class LocalRig implements AutoCloseable {
    final FileServer hub = TinyHub.serve();
    final Map<String, String> environment = new HashMap<>();
    final Path home;
    final LocalKind kind;
    final Catalogue catalogue;
    volatile FreeMemory memory = new FreeMemory(Long.MAX_VALUE, false);

    LocalRig(Path root) {
        home = root.resolve("data");
        environment.put("HOME", root.toString());
        environment.put("HF_ENDPOINT", hub.address("/").toString());
        kind = new LocalKind(home, environment, Clock.systemUTC(), TinyHub.MODELS, "1", () -> memory);
        catalogue = new Catalogue(home.resolve("models.json"), List.of(), List.of(kind));
    }

    PinnedEntry entry(String name) {
        return (PinnedEntry) catalogue.entry(name);
    }

    PinnedEntry downloaded(String name) throws InterruptedException {
        entry(name).download(Progress.NONE);
        return entry(name);
    }

    Path own(String name, String file) {
        return home.resolve("models").resolve(name).resolve(TinyHub.REVISION).resolve(file);
    }

    List<String> requested() {
        return hub.requests().stream().map(FileServer.Seen::path).toList();
    }

    @Override
    public void close() {
        kind.close();
        hub.close();
    }
}
