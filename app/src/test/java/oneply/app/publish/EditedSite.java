package oneply.app.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import oneply.store.Json;

/** A copy of a published site, for a test to edit. */
record EditedSite(Path root) {
    static EditedSite copy(Path site, Path to) throws IOException {
        Folder copy = new Folder(to);
        for (String path : new Folder(site).hashes().keySet()) {
            copy.write(path, Files.readString(site.resolve(path)));
        }
        Files.copy(site.resolve(Manifest.FILE), to.resolve(Manifest.FILE));
        return new EditedSite(to);
    }

    /** Edits the first line that matches, in a file with one JSON object on each. */
    void edit(String path, Predicate<JsonNode> matches, Consumer<ObjectNode> change) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(root.resolve(path)));
        for (int i = 0; i < lines.size(); i++) {
            ObjectNode line = (ObjectNode) Json.MAPPER.readTree(lines.get(i));
            if (matches.test(line)) {
                change.accept(line);
                lines.set(i, line.toString());
                Files.writeString(root.resolve(path), String.join("\n", lines) + "\n");
                return;
            }
        }
        throw new AssertionError("nothing to edit in " + path);
    }

    /** Makes the manifest agree with the files as they are now. */
    void updateManifest() throws IOException {
        Folder folder = new Folder(root);
        Manifest old = Json.MAPPER.convertValue(folder.manifest().orElseThrow(), Manifest.class);
        folder.write(
                Manifest.FILE,
                new Manifest(old.format(), old.formatVersion(), old.productVersion(), old.runs(), folder.hashes())
                        .text());
    }
}
