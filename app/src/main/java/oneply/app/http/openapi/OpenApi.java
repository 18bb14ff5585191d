package oneply.app.http.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.regex.Pattern;
import oneply.lab.setting.Declaration;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;

/** Builds one document, a route at a time. */
public final class OpenApi {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
    private static final String ABOUT = "The HTTP interface of the laboratory. On a loopback server everything is open."
            + " On a public one, routes whose x-access is member need sign-in. An undefined number is null.";
    private static final String ERRORS = "400 a malformed request; 401 not signed in; 403 not allowed, or a foreign"
            + " Host or Origin; 404 no such run, card or route; 409 something named is absent, has no consent, does not"
            + " verify or is in the wrong state; 413 too large; 429 too many runs, streams or sign-in attempts; 500 a"
            + " fault, with its cause unless a visitor asks.";

    private final Schemas schemas = new Schemas();
    private final ObjectNode document = Schemas.node().put("openapi", "3.1.0");

    private final boolean withReplies;

    public OpenApi(String cookie, Shape error, boolean withReplies) {
        this.withReplies = withReplies;
        ObjectNode info = document.putObject("info").put("title", "oneply").put("version", "1");
        info.put("description", ABOUT).putObject("license").put("name", "MIT").put("identifier", "MIT");
        document.putArray("security").addObject().putArray("cookie");
        document.putObject("paths");
        document.withObject("/components/securitySchemes/cookie")
                .put("type", "apiKey")
                .put("in", "cookie")
                .put("name", cookie);
        fill(
                document.withObject("/components/responses/Error").put("description", ERRORS),
                withReplies ? new Operation.Content("application/json", error, true) : null);
    }

    public void add(String method, String path, boolean forVisitors, Operation operation) {
        String[] words = operation.words().split("\\. ", 2);
        ObjectNode node = document.withObjectProperty("paths")
                .withObjectProperty(path)
                .putObject(method.toLowerCase(Locale.ROOT))
                .put("operationId", operation.id())
                .put("summary", words[0])
                .put("x-access", forVisitors ? "visitor" : "member");
        if (words.length > 1) {
            node.put("description", words[1]);
        }
        if (forVisitors) {
            node.putArray("security");
        }
        addParameters(node, path, operation);
        Operation.Content body = operation.body();
        if (body != null) {
            fill(node.putObject("requestBody").put("required", body.required()), body);
        }
        ObjectNode replies = node.putObject("responses");
        ObjectNode success = replies.putObject(Integer.toString(operation.status()));
        fill(
                success.put("description", operation.status() == 202 ? "Begun." : "Done."),
                withReplies ? operation.reply() : null);
        replies.putObject("default").put("$ref", "#/components/responses/Error");
    }

    public ObjectNode complete() {
        document.withObjectProperty("components").set("schemas", schemas.complete());
        return document;
    }

    private static void addParameters(ObjectNode node, String path, Operation operation) {
        PLACEHOLDER.matcher(path).results().map(found -> found.group(1)).forEach(name -> {
            ObjectNode parameter = parameter(node, name, "path").put("required", true);
            parameter.putObject("schema").put("type", name.equals("unit") ? "integer" : "string");
            if (name.equals("id")) {
                parameter.put("description", "A run id, or last for the newest.");
            }
        });
        for (Class<? extends Record> settings : operation.query()) {
            for (Declaration setting : Settings.of(settings)) {
                parameter(node, setting.name(), "query")
                        .put("required", setting.required())
                        .put("description", setting.help())
                        .set("schema", SettingShapes.field(setting));
            }
        }
        operation
                .headers()
                .forEach((name, description) -> parameter(node, name, "header")
                        .put("description", description)
                        .putObject("schema")
                        .put("type", "integer"));
    }

    private static ObjectNode parameter(ObjectNode operation, String name, String place) {
        return operation
                .withArrayProperty("parameters")
                .addObject()
                .put("name", name)
                .put("in", place);
    }

    private void fill(ObjectNode message, Operation.@Nullable Content content) {
        if (content != null) {
            message.putObject("content")
                    .putObject(content.mediaType())
                    .set("schema", content.shape().in(schemas));
        }
    }
}
