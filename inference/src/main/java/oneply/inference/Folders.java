package oneply.inference;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import oneply.inference.files.FileFaults;
import oneply.inference.vega.VegaBlueprint;

/** A checkpoint's folder, and that of its backbone. */
record Folders(Path checkpoint, Path backbone) implements CheckpointFiles {
    @Override
    public Path resolve(String name) {
        Path relative = Path.of(name);
        return relative.startsWith(VegaBlueprint.BACKBONE)
                ? backbone.resolve(Path.of(VegaBlueprint.BACKBONE).relativize(relative))
                : checkpoint.resolve(relative);
    }

    @Override
    public List<String> list(String folder) {
        Path path = resolve(folder);
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.map(entry -> folder + "/" + entry.getFileName())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileFaults.unreadable(path, e);
        }
    }
}
