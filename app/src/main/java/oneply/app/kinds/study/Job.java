package oneply.app.kinds.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import oneply.app.kinds.Facilities;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.rating.Pilot;
import oneply.lab.run.Answered;
import oneply.lab.run.Estimate;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;
import oneply.lab.setting.Settings;
import oneply.lab.study.Entrant;
import oneply.lab.study.StudySettings;
import oneply.lab.study.TestName;
import oneply.store.Json;
import oneply.store.journal.Origin;

/** The run that one part of a study asks for, and the stored runs that can serve as it. */
final class Job<R extends Record, S> {
    private final Facilities lab;
    private final RunKind<R, S, ?> kind;
    private final R request;
    private final Entrant entrant;
    private final JsonNode wanted;
    private final List<String> caveats;

    private Job(Facilities lab, RunKind<R, S, ?> kind, StudySettings study, int part) {
        this.lab = lab;
        this.kind = kind;
        this.entrant = study.entrant(part);
        this.request =
                Settings.read(kind.requestType(), setting -> fields(study, part).get(setting.name()));
        S frozen = kind.studied().orElseThrow().settings(request);
        this.wanted = comparable(frozen);
        this.caveats = caveats(frozen);
    }

    /** Refuses settings that the run itself would refuse. */
    static Job<?, ?> of(Facilities lab, StudySettings study, int part) {
        RunKind<?, ?, ?> kind = lab.runs().kind(study.test(part).kind()).orElseThrow();
        Prompt prompt = study.entrant(part).declaration().prompt();
        if (prompt != null && kind.questioning().isEmpty()) {
            throw new BadInputException(
                    "the test " + study.test(part).label() + " takes no prompt. Leave out one or the other.");
        }
        return new Job<>(lab, kind.prompted(prompt), study, part);
    }

    RunPlan plan() {
        return kind.plan(request);
    }

    Estimate estimate() throws InterruptedException {
        return kind.estimate(request);
    }

    /** Of the allowed runs with these settings, the newest that is finished, else the newest that can go on. */
    Optional<RunView<?, ?>> earlier(Predicate<String> allowed) {
        List<RunView<?, ?>> same = lab.runs().list().stream()
                .filter(run -> run.kind().name().equals(kind.name()) && allowed.test(run.id()))
                .filter(run -> comparable(run.settings()).equals(wanted))
                .filter(this::ofTheSameModel)
                .filter(run ->
                        !lab.models().changedSince(entrant.model(), run.events().startedAt(), () -> versions(run)))
                .toList();
        return same.stream()
                .filter(Job::finished)
                .findFirst()
                .or(() -> same.stream()
                        .filter(run -> run.record().stopReason() != StopReason.EXCLUSION
                                && run.record().stopReason() != StopReason.VERSION_CHANGED)
                        .findFirst());
    }

    /** Of an imported run, only the caveat can tell of another server or another fit. */
    private boolean ofTheSameModel(RunView<?, ?> run) {
        Origin origin = run.events().origin();
        return lab.models()
                .identity(entrant.model())
                .map(now -> origin.imported()
                        ? Set.of(now).containsAll(origin.identities())
                                && caveats(run.settings()).equals(caveats)
                        : origin.identities().equals(Set.of(now)))
                .orElse(true);
    }

    static boolean finished(RunView<?, ?> run) {
        return run.events().status() == Status.FINISHED;
    }

    /** Those that its model answered as. */
    static Set<String> versions(RunView<?, ?> run) {
        Set<String> versions = new HashSet<>();
        run.events()
                .replay(
                        Set.of(Answered.class),
                        call -> Optional.ofNullable(((Answered) call).reply().version())
                                .ifPresent(versions::add));
        return versions;
    }

    private static Map<String, Object> fields(StudySettings study, int part) {
        Map<String, Object> fields = new HashMap<>(Map.of(
                "model", study.entrant(part).model(),
                "format", study.entrant(part).format(),
                "set", study.sets(),
                "seed", study.seed()));
        Integer limit = study.limit();
        if (limit != null && study.test(part) == TestName.RATE) {
            fields.put("max_games", (int) Math.min(Integer.MAX_VALUE, 2L * limit + 2 * Pilot.PAIRS));
        } else if (limit != null) {
            fields.put("limit", limit);
        }
        return fields;
    }

    static List<String> caveats(Object settings) {
        return Json.MAPPER.valueToTree(settings).findValuesAsText("caveat");
    }

    /** A new price or caveat makes no other model, and the traits are a set. */
    static JsonNode comparable(Object settings) {
        JsonNode tree = Json.MAPPER.valueToTree(settings);
        for (JsonNode model : tree.findParents("traits")) {
            List<String> traits = model.path("traits")
                    .valueStream()
                    .map(JsonNode::asText)
                    .sorted()
                    .toList();
            model.withObject("").put("traits", traits.toString()).remove(List.of("price", "caveat"));
        }
        return tree;
    }
}
