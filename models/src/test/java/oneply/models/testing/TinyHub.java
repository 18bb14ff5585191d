package oneply.models.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import oneply.download.testing.FileServer;
import oneply.inference.Architecture;
import oneply.inference.CheckpointFiles;
import oneply.inference.testing.TinyCheckpoints;
import oneply.models.local.PinnedFile;
import oneply.models.local.PinnedFile.Role;
import oneply.models.local.PinnedModel;
import oneply.models.local.Repository;

/** The tiny checkpoints pinned under the names laya and vega, and served as the hub serves the real ones. */
public final class TinyHub {
    public static final String REVISION = "0123456789abcdef0123456789abcdef01234567";
    public static final String LICENCE = "Do as you like.";
    public static final PinnedModel LAYA = pin(Architecture.LAYA);
    public static final PinnedModel VEGA = pin(Architecture.VEGA);
    public static final List<PinnedModel> MODELS = List.of(LAYA, VEGA);

    private TinyHub() {}

    public static FileServer serve() {
        FileServer server = new FileServer();
        for (PinnedModel model : MODELS) {
            for (Repository from : model.repositories()) {
                from.files().forEach(file -> server.serve(route(from, file.path()), content(model, from, file.path())));
            }
        }
        return server;
    }

    public static String route(Repository from, String path) {
        return "/" + from.id() + "/resolve/" + from.revision() + "/" + path;
    }

    public static byte[] content(PinnedModel model, Repository from, String path) {
        return path.equals("LICENSE") ? LICENCE.getBytes(UTF_8) : read(model.architecture(), from.folder() + path);
    }

    /** Lays a repository out as the hub's client does: read-only blobs, and a snapshot of links to them. */
    public static void cache(PinnedModel model, Repository from, Path repository, String snapshot) throws IOException {
        Path blobs = Files.createDirectories(repository.resolve("blobs"));
        for (PinnedFile file : from.files()) {
            if (file.role() != Role.LICENCE) {
                byte[] content = content(model, from, file.path());
                Path blob = Files.write(blobs.resolve(FileServer.sha256(content).hex()), content);
                blob.toFile().setReadOnly();
                Path link = repository.resolve("snapshots").resolve(snapshot).resolve(file.path());
                Files.createSymbolicLink(
                        link, Files.createDirectories(link.getParent()).relativize(blob));
            }
        }
    }

    private static PinnedModel pin(Architecture architecture) {
        String name = TinyCheckpoints.nameOf(architecture);
        List<PinnedFile> own = new ArrayList<>();
        List<PinnedFile> backbone = new ArrayList<>();
        backbone.add(exact("LICENSE", LICENCE.getBytes(UTF_8)).as(Role.LICENCE));
        try {
            for (String path : TinyCheckpoints.fileNames(architecture)) {
                PinnedFile file = exact(path.replace("backbone/", ""), read(architecture, path));
                if (path.startsWith("backbone/")) {
                    backbone.add(file);
                } else if (path.matches("adapters/(first|second).*")) {
                    own.add(PinnedFile.adapter(path, 1_000));
                } else if (!path.startsWith("adapters/")) {
                    own.add(path.endsWith("tokenizer_config.json") ? file.as(Role.SETTINGS) : file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<Repository> repositories = architecture == Architecture.LAYA
                ? List.of(new Repository(
                        "tiny/laya", REVISION, "", own, new Repository.Bundle("tiny/bundle", "b1", "multilingual")))
                : List.of(
                        new Repository("tiny/vega", REVISION, "", own, null),
                        new Repository("tiny/qwen", "q1", "backbone/", backbone, null));
        int window = architecture
                .open(CheckpointFiles.in(TinyCheckpoints.folder(architecture)))
                .windowTokens();
        return new PinnedModel(name, architecture, "random weights", "MIT", window, repositories);
    }

    private static PinnedFile exact(String path, byte[] content) {
        return PinnedFile.exact(path, content.length, FileServer.sha256(content).hex());
    }

    private static byte[] read(Architecture architecture, String path) {
        try {
            return Files.readAllBytes(TinyCheckpoints.folder(architecture).resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
