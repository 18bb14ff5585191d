package oneply.lab.study;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import oneply.lab.rank.Evidence;
import oneply.lab.rank.Measure;
import oneply.lab.rank.Ranking;
import oneply.lab.rank.Scores;
import org.jspecify.annotations.Nullable;

/**
 * What a study found. Only finished runs count. There is a ranking for each test, and no score across them.
 *
 * @param verdict the answer, in a sentence or two
 * @param runs the ids of its parts' runs
 * @param ranked the tests that have a ranking
 * @param ranking the rows of them all: test by test, and best first
 * @param cards by their ranks, test by test
 * @param spent by the study over all its starts, and {@code latest} since the last of them
 */
public record StudySummary(
        String verdict,
        List<String> cautions,
        List<String> runs,
        List<Ranked> ranked,
        List<Standing> ranking,
        List<Card> cards,
        List<Parts.Part> parts,
        Bill spent,
        Bill latest) {

    /** {@code n} counts the questions that every ranked model answered. */
    public record Ranked(TestName test, Measure measure, int n, String verdict) {}

    /**
     * A model or a rival in one test.
     *
     * @param model null for a rival, as is {@code rank}
     * @param shared whether another has the same rank
     * @param aheadOf the names that the corrected test puts behind it
     */
    public record Standing(
            TestName test,
            String name,
            @Nullable String model,
            @Nullable Integer rank,
            boolean shared,
            int n,
            double value,
            double low,
            double high,
            List<String> aheadOf) {}

    /** {@code reader} gives nothing for a run that has been deleted. */
    public static StudySummary of(StudySettings settings, Parts parts, Function<String, Optional<Observed>> reader) {
        List<Parts.Part> all = parts.all();
        Map<Integer, Observed> observed = new HashMap<>();
        Map<TestName, Map<String, Scores>> fields = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Parts.Part part = all.get(i);
            Observed found =
                    part.finished() ? reader.apply(requireNonNull(part.run())).orElse(null) : null;
            if (found != null) {
                observed.put(i, found);
                Optional.ofNullable(found.evidence().scores())
                        .ifPresent(scores -> fields.computeIfAbsent(part.test(), test -> new LinkedHashMap<>())
                                .put(part.name(), scores));
            }
        }
        Map<TestName, Ranking> rankings = new LinkedHashMap<>();
        List<Ranking> judged = Ranking.of(List.copyOf(fields.values()));
        fields.keySet().forEach(test -> rankings.put(test, judged.get(rankings.size())));
        List<String> cautions = StudyCautions.of(settings, all, observed, rankings);
        rankings.values().removeIf(ranking -> ranking.n() == 0);

        StudyVerdict verdict = new StudyVerdict(settings, rankings);
        List<Ranked> ranked = new ArrayList<>();
        List<Standing> standings = new ArrayList<>();
        rankings.forEach((test, ranking) -> {
            ranked.add(new Ranked(test, ranking.measure(), ranking.n(), verdict.of(ranking)));
            ranking.rows().forEach(row -> standings.add(standing(settings, test, ranking, row)));
        });
        return new StudySummary(
                verdict.overall(observed.size()),
                cautions,
                parts.runs(),
                ranked,
                standings,
                settings.entrants().stream()
                        .sorted(byRanks(List.copyOf(rankings.values())))
                        .map(entrant -> card(settings, entrant, all, observed))
                        .toList(),
                all,
                parts.spent(),
                parts.latest());
    }

    public List<Standing> standings(TestName test) {
        return ranking.stream().filter(row -> row.test() == test).toList();
    }

    public Optional<Standing> standing(TestName test, String name) {
        return standings(test).stream().filter(row -> row.name().equals(name)).findFirst();
    }

    private static Standing standing(StudySettings settings, TestName test, Ranking ranking, Ranking.Row row) {
        return new Standing(
                test,
                row.name(),
                settings.entrants().stream()
                        .filter(entrant -> !row.rival() && entrant.name().equals(row.name()))
                        .map(Entrant::model)
                        .findFirst()
                        .orElse(null),
                row.rank(),
                ranking.shared(row),
                ranking.n(),
                row.value(),
                row.low(),
                row.high(),
                row.aheadOf());
    }

    private static Comparator<Entrant> byRanks(List<Ranking> rankings) {
        return Comparator.comparing(
                entrant -> Stream.concat(
                                rankings.stream()
                                        .map(ranking ->
                                                ranking.row(entrant.name()).map(Ranking.Row::rank)),
                                rankings.stream()
                                        .map(ranking ->
                                                ranking.row(entrant.name()).map(ranking.rows()::indexOf)))
                        .mapToInt(place -> place.orElse(Integer.MAX_VALUE))
                        .toArray(),
                Arrays::compare);
    }

    private static Card card(
            StudySettings settings, Entrant entrant, List<Parts.Part> parts, Map<Integer, Observed> observed) {
        List<Evidence.Fact> facts = new ArrayList<>();
        List<Card.Effort> efforts = new ArrayList<>();
        List<String> cautions = new ArrayList<>(
                Stream.ofNullable(entrant.declaration().caveat()).toList());
        IntStream.range(0, parts.size())
                .filter(i -> settings.entrant(i).equals(entrant) && observed.containsKey(i))
                .forEach(i -> {
                    Observed run = requireNonNull(observed.get(i));
                    Evidence evidence = run.evidence();
                    facts.addAll(evidence.facts());
                    efforts.add(new Card.Effort(
                            settings.test(i),
                            requireNonNull(parts.get(i).run()),
                            evidence.unit(),
                            parts.get(i).imported() ? run.latency().untimed() : run.latency(),
                            evidence.meanCostUsd()));
                    evidence.cautions().stream()
                            .filter(caution -> !cautions.contains(caution))
                            .forEach(caution -> cautions.add(settings.test(i).title() + ": " + caution));
                });
        return new Card(
                entrant.name(),
                entrant.model(),
                entrant.declaration().kind(),
                entrant.declaration().description(),
                facts,
                efforts,
                cautions);
    }
}
