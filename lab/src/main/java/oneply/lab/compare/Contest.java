package oneply.lab.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.fault.BadInputException;
import oneply.lab.stats.Significance;
import org.jspecify.annotations.Nullable;

/** Pairs benchmark runs. Everything that it gives is a function of their settings and events. */
public final class Contest {
    private final List<Script> scripts;
    private final List<Pairs> pairings = new ArrayList<>();

    public Contest(List<Contender> contenders) {
        requireEnough(contenders.stream().map(Contender::run).toList(), "benchmark runs");
        List<RunName> names = contenders.stream().map(Contest::nameOf).toList();
        scripts = contenders.stream()
                .map(contender -> Script.of(contender, nameOf(contender).among(names)))
                .toList();
        for (int i = 0; i < scripts.size(); i++) {
            for (int j = i + 1; j < scripts.size(); j++) {
                pairings.add(Pairs.of(scripts.get(i), scripts.get(j)));
            }
        }
        if (pairings.stream().allMatch(pairs -> pairs.all().isEmpty())) {
            boolean cut = scripts.stream().anyMatch(script -> script.count(Script.Line::reduced) > 0);
            throw new BadInputException(Pairing.of(pairings.get(0), List.of()).verdict()
                    + (cut
                            ? " A model's limits cut its sheets: run both with an --options small enough for each."
                            : " Run both on the same sets, with the same --options, --distractors and --seed."));
        }
    }

    public Comparison comparison() {
        double[] holm = Significance.holm(pairings.stream()
                .flatMap(pairs -> pairs.byGroup().values().stream())
                .mapToDouble(group -> Difference.test(group).p())
                .toArray());
        List<Difference> rows = new ArrayList<>();
        List<Pairing> judged = new ArrayList<>();
        for (Pairs pairs : pairings) {
            int from = rows.size();
            pairs.byGroup().forEach((name, group) -> rows.add(Difference.of(pairs, name, group, holm[rows.size()])));
            judged.add(Pairing.of(pairs, rows.subList(from, rows.size())));
        }
        return new Comparison(
                judged.stream().map(Pairing::verdict).collect(Collectors.joining(" ")),
                Stream.concat(
                                scripts.stream().flatMap(script -> cautions(script).stream()),
                                judged.stream().flatMap(pairing -> pairing.cautions().stream()))
                        .distinct()
                        .toList(),
                scripts.stream().map(Contest::entrant).toList(),
                List.copyOf(judged),
                List.copyOf(rows));
    }

    /**
     * Where the two runs of one pairing disagree.
     *
     * @param pairing its index in {@link Comparison#pairings}
     * @param group as a {@link Difference} names it; null for all
     */
    public Disagreement.Page disagreements(int pairing, @Nullable String group, int offset, int limit) {
        if (offset < 0 || limit < 0) {
            throw new BadInputException("the offset and the number of disagreements cannot be negative");
        }
        Pairs pairs = pairings.get(pairing);
        List<Pairs.Pair> scope = group == null || group.equals(Pairs.ALL)
                ? pairs.all()
                : pairs.byGroup().get(group);
        if (scope == null) {
            throw new BadInputException("these runs have no group " + group + ". Their groups are "
                    + String.join(", ", pairs.byGroup().keySet()) + ".");
        }
        return page(pairs, scope, offset, limit);
    }

    /** All the disagreements of one pairing among the positions that its first run asked first. */
    public Disagreement.Page earlyDisagreements(int pairing, int positions) {
        Pairs pairs = pairings.get(pairing);
        return page(
                pairs,
                pairs.all().stream()
                        .filter(pair -> pair.first().unit() < positions)
                        .toList(),
                0,
                positions);
    }

    private static Disagreement.Page page(Pairs pairs, List<Pairs.Pair> scope, int offset, int limit) {
        List<Pairs.Pair> all = scope.stream()
                .filter(Pairs.Pair::disagree)
                .sorted(Comparator.comparingDouble(Pairs.Pair::wrongConfidence).reversed())
                .toList();
        List<Pairs.Pair> page = all.stream().skip(offset).limit(limit).toList();
        Map<Long, Trial> first = trials(pairs.first(), page.stream().map(Pairs.Pair::first));
        Map<Long, Trial> second = trials(pairs.second(), page.stream().map(Pairs.Pair::second));
        return new Disagreement.Page(
                all.size(),
                offset,
                page.stream()
                        .map(pair -> Disagreement.of(
                                requireNonNull(first.get(pair.first().unit())),
                                requireNonNull(second.get(pair.second().unit()))))
                        .toList());
    }

    private static Map<Long, Trial> trials(Script script, Stream<Script.Line> lines) {
        Set<Long> units = lines.map(Script.Line::unit).collect(Collectors.toSet());
        Map<Long, Trial> trials = new HashMap<>();
        if (!units.isEmpty()) {
            Trials.read(script.contender().events(), trial -> {
                if (units.contains(trial.position().unit())) {
                    trials.put(trial.position().unit(), trial);
                }
            });
        }
        return trials;
    }

    private static List<String> cautions(Script script) {
        BenchSettings settings = script.contender().settings();
        List<String> cautions = new ArrayList<>();
        if (settings.declaration().caveat() != null) {
            cautions.add(script.label() + ": " + settings.declaration().caveat());
        }
        cautions.addAll(script.labels().cautionsAbout(script.label()));
        cautions.addAll(settings.setNotes());
        if (script.scored() < settings.positions()) {
            cautions.add("The run of " + script.label() + " is partial (" + script.scored() + " of "
                    + settings.positions() + "). The tests hold only if it was not stopped because of how it looked.");
        }
        long refused = script.count(Script.Line::refused);
        if (refused > 0) {
            cautions.add(
                    script.label() + " refused the move in " + Ruling.positions(refused) + "; each counts as wrong.");
        }
        long reduced = script.count(Script.Line::reduced);
        if (reduced > 0) {
            cautions.add(
                    "The limits of " + script.label() + " left it fewer options in " + Ruling.positions(reduced) + ".");
        }
        long seen = script.count(Script.Line::seen);
        if (seen > 0) {
            cautions.add(script.label() + " was fitted on " + Ruling.positions(seen)
                    + " of its run, which flatters its Brier score.");
        }
        return cautions;
    }

    private static Comparison.Entrant entrant(Script script) {
        BenchSettings settings = script.contender().settings();
        return new Comparison.Entrant(
                script.contender().run(),
                script.label(),
                settings.model(),
                settings.declaration().kind(),
                script.versions());
    }

    static void requireEnough(List<String> runs, String noun) {
        if (runs.size() < 2) {
            throw new BadInputException("a comparison needs at least two " + noun);
        }
        if (runs.size() > 2 && Set.copyOf(runs).size() < runs.size()) {
            throw new BadInputException("a run is named twice. Name each once.");
        }
    }

    private static RunName nameOf(Contender contender) {
        BenchSettings settings = contender.settings();
        return new RunName(contender.run(), contender.name(), settings.declaration(), settings.format());
    }
}
