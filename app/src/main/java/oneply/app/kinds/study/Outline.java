package oneply.app.kinds.study;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import oneply.app.kinds.Facilities;
import oneply.app.models.Models;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.StateFormat;
import oneply.lab.study.Entrant;
import oneply.lab.study.StudySettings;
import oneply.lab.study.TestName;
import oneply.store.Json;

/**
 * A study whose every part is checked, and of which nothing is stored or spent.
 *
 * @param reusable tells by its id whether a stored run may serve
 */
record Outline(Facilities lab, StudySettings settings, List<Job<?, ?>> jobs, Predicate<String> reusable) {
    private static final List<String> BASELINES = List.of("random", "one-ply", "instinct", "solver");
    private static final int BASELINE_LIMIT = 100;

    static StudySettings settings(Facilities lab, StudyRequest request) {
        List<StateFormat> formats = orElse(request.format(), List.of(StateFormat.BOARD));
        List<Optional<Prompt>> prompts =
                orElse(requireNonNullElse(request.prompts(), List.of()), List.of(Optional.empty()));
        List<Entrant> entrants = new ArrayList<>();
        for (String model : orElse(request.model(), BASELINES)) {
            for (Optional<Prompt> prompt : prompts) {
                Models models = prompt.map(own -> lab.models().through(Models.prompting(own)))
                        .orElse(lab.models());
                try (DecisionModel preview = models.preview(model)) {
                    for (StateFormat format : formats) {
                        String name = model
                                + (formats.size() == 1 ? "" : "/" + Json.label(format))
                                + prompt.map(own -> "/" + own.name()).orElse("");
                        entrants.add(new Entrant(name, model, preview.declaration(), format));
                    }
                }
            }
        }
        if (entrants.stream().map(Entrant::name).distinct().count() < entrants.size()) {
            throw new BadInputException(
                    "two prompts have the same name, so the report could not tell them apart. Rename one.");
        }
        boolean sample = request.model().isEmpty() && request.limit() == null;
        return new StudySettings(
                orElse(request.test(), TestName.USUAL),
                entrants,
                orElse(request.set(), List.of()),
                sample ? Integer.valueOf(BASELINE_LIMIT) : request.limit(),
                request.seed(),
                request.fresh());
    }

    /** {@code own} tells the runs that this study has worked on, which even a fresh one keeps. */
    static Outline of(Facilities lab, StudySettings settings, Predicate<String> own) {
        List<Job<?, ?>> jobs = IntStream.range(0, settings.parts())
                .<Job<?, ?>>mapToObj(part -> Job.of(lab, settings, part))
                .toList();
        return new Outline(lab, settings, jobs, run -> !settings.fresh() || own.test(run));
    }

    Optional<RunView<?, ?>> earlier(int part) {
        return jobs.get(part).earlier(reusable);
    }

    boolean reused(int part) {
        return earlier(part).filter(Job::finished).isPresent();
    }

    /** As far as that shows without the network. */
    List<String> notReady() {
        return notReady(lab.models()::obstacle);
    }

    private List<String> notReady(Function<String, Optional<String>> obstacle) {
        return toBeCalled().stream()
                .flatMap(model -> obstacle.apply(model.name()).map(why -> model.name() + ": " + why).stream())
                .toList();
    }

    /** Refuses unless every model that has work left is ready, and its server takes a connection. */
    RunPlan plan() {
        List<String> notReady = notReady(
                model -> lab.models().obstacle(model).or(() -> lab.models().outage(model)));
        if (!notReady.isEmpty()) {
            throw new NotReadyException(
                    "nothing was spent, because not every model is ready.\n" + String.join("\n", notReady));
        }
        List<ModelDeclaration> models = toBeCalled();
        return new RunPlan(
                Studies.NAME,
                settings,
                new StudyRun(lab, settings, jobs),
                models,
                models.stream().mapToInt(RunPlan::concurrencyFor).max().orElse(1),
                () -> {});
    }

    private List<ModelDeclaration> toBeCalled() {
        return IntStream.range(0, jobs.size())
                .filter(part -> !reused(part))
                .mapToObj(part -> settings.entrant(part).model())
                .distinct()
                .map(lab.models()::declaration)
                .toList();
    }

    private static <T> List<T> orElse(List<T> named, List<T> usual) {
        return named.isEmpty() ? usual : named.stream().distinct().toList();
    }
}
