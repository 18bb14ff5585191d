package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an error reply says, in any of the shapes that servers use. Both parts are empty for a page from a proxy.
 *
 * @param codes its machine-readable type and code
 */
record ErrorBody(List<String> codes, String message) {

    static ErrorBody of(String body) {
        return Json.read(body).map(ErrorBody::of).orElse(new ErrorBody(List.of(), ""));
    }

    private static ErrorBody of(JsonNode root) {
        JsonNode error = Stream.of("/error", "/detail", "/errors/0")
                .map(root::at)
                .filter(part -> !part.isMissingNode() && !part.isNull())
                .findFirst()
                .orElse(root);
        List<String> codes = Stream.of("/error_type", "/type", "/code", "/metadata/limit_source")
                .map(error::at)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .distinct()
                .toList();
        if (error.isArray()) {
            List<String> violations = new ArrayList<>();
            for (JsonNode violation : error) {
                String place = violation
                        .path("loc")
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(Collectors.joining("."));
                violations.add(place + ": " + violation.path("msg").asText(""));
            }
            return new ErrorBody(codes, String.join("; ", violations));
        }
        return new ErrorBody(
                codes,
                error.isTextual() ? error.asText() : error.path("message").asText(""));
    }

    boolean mentions(String fragment) {
        return message.toLowerCase(Locale.ROOT).contains(fragment);
    }
}
