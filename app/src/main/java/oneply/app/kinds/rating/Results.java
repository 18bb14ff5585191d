package oneply.app.kinds.rating;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.server.live.Reading;
import oneply.app.server.live.Readings;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/**
 * Every rating run that was ever started, like with like.
 *
 * @param laboratory against the full Stockfish build
 * @param others against Lite, another engine or a model
 */
public record Results(List<Group> laboratory, List<Group> others) {
    /** Runs with one opponent and the same settings, oldest first. */
    public record Group(
            String opponent,
            @Nullable Double label,
            @Nullable Double labelError,
            String settings,
            List<ResultRow> rows) {}

    static Results of(List<RunView<RatingSettings, RatingSummary>> everStarted, Readings readings) {
        List<StartedRating> runs =
                everStarted.stream().map(run -> started(run, readings)).toList();
        Map<String, Integer> totals = new HashMap<>();
        runs.forEach(run -> totals.merge(run.contestant(), 1, Integer::sum));
        // A run without a finished game has met no version of its opponent. It stands with the first that has.
        Map<Conditions, Conditions> versioned = new HashMap<>();
        runs.stream()
                .map(Conditions::of)
                .filter(met -> met.opponentVersion() != null)
                .forEach(met -> versioned.putIfAbsent(met.withOpponentVersion(null), met));
        Map<String, Integer> soFar = new HashMap<>();
        Map<Conditions, List<ResultRow>> groups = new LinkedHashMap<>();
        for (StartedRating run : runs) {
            int attempt = soFar.merge(run.contestant(), 1, Integer::sum);
            Conditions own = Conditions.of(run);
            groups.computeIfAbsent(run.played() ? own : versioned.getOrDefault(own, own), first -> new ArrayList<>())
                    .add(ResultRow.of(run, attempt, totals.getOrDefault(run.contestant(), attempt)));
        }
        Results results = new Results(new ArrayList<>(), new ArrayList<>());
        groups.forEach((shared, rows) -> (shared.full() ? results.laboratory() : results.others())
                .add(new Group(shared.opponent(), shared.label(), shared.labelError(), shared.text(), rows)));
        return results;
    }

    Optional<Site.Attempt> attempt(String id) {
        return Stream.concat(laboratory.stream(), others.stream())
                .flatMap(group -> group.rows().stream())
                .filter(row -> row.id().equals(id))
                .map(row -> new Site.Attempt(row.attempt(), row.attempts()))
                .findFirst();
    }

    /** With the publisher's own count of attempts, or a lucky fifth try would show as the first of one. */
    JsonNode asPublished(Site site) {
        JsonNode results = Json.MAPPER.valueToTree(this);
        for (JsonNode row : results.findParents("attempts")) {
            Optional<Site.Attempt> told = site.attempt(row.path("id").asText());
            ((ObjectNode) row)
                    .put("attempt", told.map(Site.Attempt::number).orElse(null))
                    .put("attempts", told.map(Site.Attempt::of).orElse(null));
        }
        return results;
    }

    private static StartedRating started(RunView<RatingSettings, RatingSummary> run, Readings readings) {
        RatingSettings settings = readings.settings(run, RatingSettings.class);
        if (run.events().deletedAt().isPresent()) {
            return new StartedRating(run.events(), settings, null, null);
        }
        Reading reading = readings.read(run);
        return new StartedRating(run.events(), settings, reading.brief().record(), (RatingSummary) reading.summary());
    }
}
