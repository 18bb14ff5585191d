package oneply.app.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import oneply.lab.fault.FaultException;
import oneply.lab.hash.Sha256;

/** The app's screens as one script and one style sheet, and the pages around them. */
final class Viewer {
    static final String LICENCES = "licences.txt";
    private static final String SCRIPT = "viewer.js";
    private static final String STYLE = "viewer.css";

    private Viewer() {}

    static void writeInto(Folder site) throws IOException {
        for (String name : List.of(SCRIPT, STYLE, LICENCES)) {
            site.write(name, part(name));
        }
        site.write(
                "index.html",
                page(
                        "default-src 'self'",
                        "<link rel=\"stylesheet\" href=\"" + STYLE + "\">",
                        "<script src=\"" + SCRIPT + "\"></script>"));
    }

    /** One page that holds its data, by the paths that a site would have. It may load nothing at all. */
    static String selfContained(JsonNode files) throws IOException {
        String script = part(SCRIPT)
                .replace("</script", "<\\/script")
                .replace("<!--", "\\x3C!--")
                .replace("\r", "");
        String hash = Base64.getEncoder().encodeToString(Sha256.start().digest(script.getBytes(UTF_8)));
        return page(
                "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + hash + "'",
                "<style>" + part(STYLE) + "</style>",
                "<script type=\"application/json\" id=\"files\">"
                        + files.toString().replace("<", "\\u003c") + "</script>\n<script>" + script + "</script>");
    }

    static String part(String name) throws IOException {
        try (InputStream in = Viewer.class.getResourceAsStream("/oneply/viewer/" + name)) {
            if (in == null) {
                throw new FaultException(
                        "this copy of oneply was built without its web pages. Build it again in full.");
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String page(String policy, String style, String scripts) {
        return """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="%s; img-src data:; base-uri 'none'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta name="color-scheme" content="light">
                <title>oneply</title>
                <link rel="icon" href="data:,">
                %s
                </head>
                <body>
                <noscript>This page needs JavaScript to draw its boards and charts.</noscript>
                %s
                </body>
                </html>
                """.formatted(policy, style, scripts);
    }
}
