package oneply.app.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import oneply.store.Json;

/** What a benchmark run found, without what depends on how it went: times, attempts and limits. */
public record RunResults(Map<String, JsonNode> answers, JsonNode metrics) {

    public static RunResults ofLast(Cli cli) throws JsonProcessingException {
        Map<String, JsonNode> answers = new TreeMap<>();
        for (String line : cli.run("runs", "export", "last", "--format", "jsonl")
                .out()
                .lines()
                .toList()) {
            JsonNode event = Json.MAPPER.readTree(line);
            String call = event.path("unit") + "/" + event.path("step").asText();
            if (event.has("reply") && answers.put(call, event.at("/reply/answers")) != null) {
                throw new AssertionError(call + " was answered twice");
            }
        }
        ObjectNode run = (ObjectNode) cli.json("runs", "show", "last");
        run.remove(List.of("id", "started_at", "calls", "unconfirmed_usd", "settings"));
        run.withObjectProperty("usage").remove(List.of("latency_p50_ms", "latency_p95_ms"));
        return new RunResults(answers, run);
    }
}
