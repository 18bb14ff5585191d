package oneply.models.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import oneply.download.testing.FileServer;
import oneply.inference.testing.TinyCheckpoints;

/** A tiny language model as a repository on the hub, which a test may change before it is served. */
public final class TinyRepository {
    public static final String ID = "tiny/chat";
    private static final ObjectMapper JSON = new ObjectMapper();

    public final Map<String, byte[]> files = new TreeMap<>();
    public final ObjectNode about =
            JSON.createObjectNode().put("sha", TinyHub.REVISION).put("gated", false);

    public TinyRepository(String fixture) throws IOException {
        about.putObject("cardData").put("license", "mit");
        try (Stream<Path> all = Files.list(TinyCheckpoints.fixtures().resolve(fixture))) {
            for (Path file : all.toList()) {
                files.put(file.getFileName().toString(), Files.readAllBytes(file));
            }
        }
        files.put("README.md", "Not needed.".getBytes(UTF_8));
    }

    public static String route(String file) {
        return "/" + ID + "/resolve/" + TinyHub.REVISION + "/" + file;
    }

    public void set(String file, String key, String json) throws IOException {
        ObjectNode root = (ObjectNode) JSON.readTree(files.get(file));
        files.put(file, JSON.writeValueAsBytes(root.set(key, JSON.readTree(json))));
    }

    public void serve(FileServer hub, String revision) throws Exception {
        ArrayNode tree = JSON.createArrayNode();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            byte[] content = file.getValue();
            MessageDigest blob = MessageDigest.getInstance("SHA-1");
            blob.update(("blob " + content.length + "\0").getBytes(UTF_8));
            ObjectNode listed = tree.addObject()
                    .put("type", "file")
                    .put("path", file.getKey())
                    .put("size", content.length)
                    .put("oid", HexFormat.of().formatHex(blob.digest(content)));
            if (file.getKey().endsWith(".safetensors")) {
                listed.putObject("lfs").put("oid", FileServer.sha256(content).hex());
            }
            hub.serve(route(file.getKey()), content);
        }
        hub.serve("/api/models/" + ID + "/revision/" + revision, JSON.writeValueAsBytes(about));
        hub.serve("/api/models/" + ID + "/tree/" + TinyHub.REVISION, JSON.writeValueAsBytes(tree));
    }
}
