package oneply.models.local;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.inference.Architecture;
import oneply.inference.decoder.Decoder;
import oneply.models.catalogue.Fields;

/** A language model from the hub as the models file has it: fixed to the byte, like a built-in one. */
final class HubPin {
    /** It becomes part of a path and of an address. */
    static final String FILE_NAME = "\\w[\\w.-]*";

    private HubPin() {}

    static Map<String, Object> write(HubListing listing, int windowTokens, List<PinnedFile> files) {
        Map<String, Object> pins = new LinkedHashMap<>();
        files.forEach(file -> pins.put(file.path(), file.bytes() + " " + file.sha256()));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", LocalKind.ID);
        fields.put("hub", listing.id());
        fields.put("revision", listing.commit());
        fields.put("licence", listing.licence());
        fields.put("window", windowTokens);
        fields.put("files", pins);
        return fields;
    }

    /** Empty if the entry names no repository. */
    static Optional<PinnedModel> read(String name, Fields fields) {
        return fields.text("hub").map(id -> {
            String commit = fields.text("revision").orElse("");
            Map<String, Object> pins = fields.object("files").orElse(Map.of());
            if (!id.matches(HubListing.ID) || !commit.matches(HubListing.COMMIT) || !wellFormed(pins)) {
                throw fields.fault(
                        "\"hub\", \"revision\" and \"files\" must be as oneply wrote them. `oneply models add " + name
                                + " --hub OWNER/REPO --replace` writes them again.");
            }
            List<PinnedFile> files = pins.entrySet().stream()
                    .map(pin -> file(pin.getKey(), pin.getValue().toString().split(" ", -1)))
                    .toList();
            return new PinnedModel(
                    name,
                    Architecture.LANGUAGE,
                    fields.text("description").orElse(id + ", a language model read by its option labels"),
                    fields.text("licence").orElse("unstated"),
                    fields.integer("window", 1, Decoder.LONGEST_ROW).orElse(Decoder.LONGEST_ROW),
                    List.of(new Repository(id, commit, "", files, null)));
        });
    }

    private static boolean wellFormed(Map<String, Object> pins) {
        return !pins.isEmpty()
                && pins.entrySet().stream()
                        .allMatch(pin -> pin.getKey().matches(FILE_NAME)
                                && String.valueOf(pin.getValue()).matches("\\d{1,15} [0-9a-f]{64}"));
    }

    private static PinnedFile file(String path, String[] sizeAndHash) {
        PinnedFile file = PinnedFile.exact(path, Long.parseLong(sizeAndHash[0]), sizeAndHash[1]);
        return path.equals("LICENSE") ? file.as(PinnedFile.Role.LICENCE) : file;
    }
}
