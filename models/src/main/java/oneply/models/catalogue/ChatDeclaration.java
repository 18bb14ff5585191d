package oneply.models.catalogue;

import java.net.URI;
import java.util.Map;
import java.util.Objects;
import oneply.lab.decision.ModelDeclaration;
import oneply.models.hosted.Addresses;
import oneply.models.hosted.ChatFields;
import oneply.models.hosted.Format;
import oneply.models.hosted.Preset;
import org.jspecify.annotations.Nullable;

/** The parts of a hosted model's declaration that differ for a chat server. */
final class ChatDeclaration {
    private static final int LONGEST_LIST = 1000;

    private ChatDeclaration() {}

    /** Takes a host, the base address that chat clients are given, or the whole route. */
    static URI url(URI address, @Nullable Preset preset, Fields fields) {
        if (preset == Preset.LAYA_SERVE || preset == Preset.VEGAML_SERVE) {
            throw fields.fault(preset.id() + " is not a chat server. Leave out the \"format\".");
        }
        String path = address.getRawPath().replaceAll("/+$", "");
        if (path.endsWith("/v1")) {
            return Addresses.append(address, "/chat/completions");
        }
        String usual = (preset == Preset.OPENROUTER ? "/api" : "") + Format.CHAT.path();
        if (preset != null && fields.text("url").isEmpty()) {
            return address.resolve(usual);
        }
        return path.isEmpty() ? Addresses.append(address, usual) : address;
    }

    /** What the server is known to need, under the user's own fields. A null among those leaves a field out. */
    static Map<String, Object> extra(@Nullable Preset preset, URI url, String modelId, Fields fields) {
        Map<String, Object> extra = ChatFields.of(preset, url, modelId);
        fields.object("extra").ifPresent(extra::putAll);
        fields.integer(ChatFields.TOP_LOGPROBS, 2, LONGEST_LIST)
                .ifPresent(listed -> extra.put(ChatFields.TOP_LOGPROBS, listed));
        extra.values().removeIf(Objects::isNull);
        if (extra.get("temperature") instanceof Number temperature && temperature.doubleValue() != 1) {
            throw fields.fault("a \"temperature\" other than 1 changes the logprobs of some servers. Leave it out:"
                    + " the likeliest label is chosen anyway.");
        }
        return extra;
    }

    static int optionLimit(Fields fields) {
        if (fields.integer("option_limit", 2, ModelDeclaration.NO_OPTION_LIMIT).orElse(2) > ChatFields.MOST_OPTIONS) {
            throw fields.fault("a chat server takes an \"option_limit\" of at most " + ChatFields.MOST_OPTIONS
                    + ", since a label past Z may be two tokens there, and would be read as its first letter."
                    + " A model added with --hub or --path is offered every legal move.");
        }
        return ChatFields.MOST_OPTIONS;
    }
}
