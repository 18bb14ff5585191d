package oneply.app.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.Product;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.RunView;
import oneply.store.Json;

/** Derives a whole site from a laboratory that holds its runs. Publishing and verifying both come through here. */
final class SiteFiles {
    private SiteFiles() {}

    static Manifest write(Laboratory lab, List<Manifest.Entry> entries, Folder site) throws IOException {
        Viewer.writeInto(site);
        new ScreenData(lab, null, (path, content) -> site.write(path, content + "\n")).write(entries);
        site.write("results.json", results(lab, entries) + "\n");
        for (Manifest.Entry entry : entries) {
            RunView<?, ?> run = lab.runs().show(entry.id());
            String folder = "runs/" + entry.id() + "/";
            for (ExportFormat format : run.formats()) {
                if (format != ExportFormat.HTML) {
                    try (Writer out = site.create(folder + "run." + Json.label(format))) {
                        run.export(format, out);
                    }
                }
            }
            for (long unit : ScreenData.gameUnits(run)) {
                site.write(folder + "games/" + unit + ".pgn", lab.gameBrowser().pgn(run, unit));
            }
        }
        Manifest manifest = new Manifest(Manifest.FORMAT, Manifest.VERSION, Product.version(), entries, site.hashes());
        site.write(Manifest.FILE, manifest.text());
        return manifest;
    }

    /** With the publisher's own count of attempts, or a lucky fifth try would show as the first of one. */
    private static JsonNode results(Laboratory lab, List<Manifest.Entry> entries) {
        JsonNode results = Json.MAPPER.valueToTree(lab.results());
        for (JsonNode row : results.findParents("attempts")) {
            entries.stream()
                    .filter(entry -> entry.id().equals(row.path("id").asText()))
                    .forEach(entry ->
                            ((ObjectNode) row).put("attempt", entry.attempt()).put("attempts", entry.attempts()));
        }
        return results;
    }
}
