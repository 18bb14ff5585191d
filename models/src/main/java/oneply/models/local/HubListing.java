package oneply.models.local;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import oneply.download.Downloader;
import oneply.inference.decoder.Shards;
import oneply.inference.files.Config;
import oneply.inference.language.WeightFormats;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import org.jspecify.annotations.Nullable;

/**
 * What the hub says of a language model's repository at one commit.
 *
 * @param settings the small files that the model needs
 * @param weights the files that may hold its tensors
 */
record HubListing(String id, String commit, String licence, boolean gated, List<File> settings, List<File> weights) {
    static final String ID = "\\w[\\w.-]*/\\w[\\w.-]*";
    static final String COMMIT = "[0-9a-f]{40}";

    private static final String SINGLE = "model.safetensors";
    private static final String INDEX = "model.safetensors.index.json";
    private static final List<String> NEEDED = List.of("config.json", "tokenizer.json", "tokenizer_config.json");
    private static final Set<String> OPTIONAL = Set.of("chat_template.jinja", "LICENSE");

    /**
     * One file.
     *
     * @param blob its SHA-1 as Git has it
     * @param sha256 the hub knows this only for a file in its large-file store
     */
    record File(
            String path, long bytes, String blob, @Nullable String sha256) {}

    /** Asks twice, and fetches no file. */
    static HubListing read(Hub hub, String id, String revision) throws InterruptedException {
        if (!id.matches(ID)) {
            throw new BadInputException("'" + id + "' is no repository. Write OWNER/REPO, as in"
                    + " HuggingFaceTB/SmolLM2-360M-Instruct. A folder on this machine goes after --path.");
        } else if (hub.offline()) {
            throw new NotReadyException("HF_HUB_OFFLINE forbids a download. Unset that, or name a copy with --path.");
        }
        String encoded = URLEncoder.encode(revision, StandardCharsets.UTF_8);
        JsonNode about = ask(hub, id, "revision/" + encoded, "`" + revision + "` of " + id);
        String commit = about.path("sha").asText();
        if (!commit.matches(COMMIT)) {
            throw new FaultException(hub.endpoint() + " named no commit for " + id + ". Check HF_ENDPOINT.");
        }
        boolean gated = !about.path("gated").asText("false").equals("false");
        if (gated && hub.token() == null) {
            throw new NotReadyException(gatedRemedy(hub, id));
        }
        Map<String, File> files = new TreeMap<>();
        for (JsonNode file : ask(hub, id, "tree/" + commit, "the files of " + id)) {
            String path = file.path("path").asText();
            if (file.path("type").asText().equals("file") && path.matches(HubPin.FILE_NAME)) {
                String sha256 = file.path("lfs").path("oid").textValue();
                files.put(
                        path,
                        new File(
                                path,
                                file.path("size").asLong(),
                                file.path("oid").asText(),
                                sha256));
            }
        }
        requireUsable(id, files.keySet());
        boolean single = files.containsKey(SINGLE);
        return new HubListing(
                id,
                commit,
                licence(about.path("cardData")),
                gated,
                files.values().stream()
                        .filter(file -> NEEDED.contains(file.path())
                                || OPTIONAL.contains(file.path())
                                || (!single && file.path().equals(INDEX)))
                        .toList(),
                files.values().stream()
                        .filter(file -> single
                                ? file.path().equals(SINGLE)
                                : file.path().endsWith(".safetensors"))
                        .toList());
    }

    /** Those that do hold them, once the small files are in the folder. A repository may keep those of an older save. */
    List<File> weightsInUse(Path folder) {
        if (settings.stream().noneMatch(file -> file.path().equals(INDEX))) {
            return weights;
        }
        return Shards.listedIn(folder.resolve(INDEX)).stream()
                .map(name -> weights.stream()
                        .filter(file -> file.path().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new NotReadyException(id + " has no safetensors file " + name
                                + ", which its " + INDEX + " lists. Choose another --revision, or another model.")))
                .toList();
    }

    static String gatedRemedy(Hub hub, String id) {
        return id + " is gated. Accept its terms at " + hub.endpoint() + "/" + id
                + ", and set HF_TOKEN to a token of that account which may read it.";
    }

    private static void requireUsable(String id, Set<String> names) {
        WeightFormats.obstacle(names).ifPresent(obstacle -> {
            throw new NotReadyException(id + " " + obstacle);
        });
        for (String needed : NEEDED) {
            if (!names.contains(needed)) {
                throw new NotReadyException(id + " has no " + needed + ". If transformers can load the model and its"
                        + " tokenizer, call save_pretrained on both, and declare that folder with --path.");
            }
        }
    }

    /** The card is anybody's text, and this goes to a terminal. */
    private static String licence(JsonNode card) {
        JsonNode named = card.path("license").asText().equals("other") && card.has("license_name")
                ? card.path("license_name")
                : card.path("license");
        String text = (named.isArray() ? named.path(0) : named).asText("");
        return text.matches("\\p{Graph}\\p{Print}{0,79}") ? text : "unstated";
    }

    private static JsonNode ask(Hub hub, String id, String route, String what) throws InterruptedException {
        URI address = URI.create(hub.endpoint() + "/api/models/" + id + "/" + route);
        try {
            return Config.JSON.readTree(new Downloader(hub.environment()).read(address, what, hub.token()));
        } catch (FaultException e) {
            throw new FaultException(
                    e.getMessage() + "\nCheck the name and the revision. A private repository needs HF_TOKEN.", e);
        } catch (IOException e) {
            throw new FaultException(hub.endpoint() + " sent no JSON for " + what + ". Check HF_ENDPOINT.", e);
        }
    }
}
