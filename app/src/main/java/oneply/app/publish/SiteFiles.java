package oneply.app.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.util.List;
import oneply.app.product.Product;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import oneply.lab.hash.Sha256;
import oneply.store.Json;
import oneply.store.journal.StoredRun;

/** Derives a whole site from a laboratory that holds its runs. Publishing and verifying both come through here. */
final class SiteFiles {
    private SiteFiles() {}

    static Manifest write(Archive lab, List<Manifest.Entry> entries, Folder site) throws IOException {
        Viewer.writeInto(site);
        ScreenData.ofSite(lab, entries, site).write();
        for (Manifest.Entry entry : entries) {
            RunView<?, ?> run = lab.runs().show(entry.id());
            String folder = "runs/" + entry.id() + "/";
            for (ExportFormat format : run.formats()) {
                if (format != ExportFormat.HTML && format != ExportFormat.ANSWERS) {
                    try (Writer out = site.create(folder + "run." + Json.label(format))) {
                        run.export(format, out);
                    }
                }
            }
            site.write(folder + "events.sha256", eventsHash(run.events()) + "\n");
        }
        Manifest manifest = new Manifest(Manifest.FORMAT, Manifest.VERSION, Product.version(), entries, site.hashes());
        site.write(Manifest.FILE, manifest.text());
        return manifest;
    }

    /** Makes even an event that no figure depends on leave a trace in a derived file. */
    static String eventsHash(StoredRun run) {
        MessageDigest digest = Sha256.start();
        run.allEvents().forEach(event -> digest.update((event.line() + "\n").getBytes(UTF_8)));
        return Sha256.finish(digest);
    }
}
