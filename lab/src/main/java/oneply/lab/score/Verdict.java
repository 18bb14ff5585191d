package oneply.lab.score;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;
import org.jspecify.annotations.Nullable;

/** What a result does and does not show, in three sentences. It says nothing that a {@link Claim} has not earned. */
final class Verdict {
    private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five");
    private static final Map<String, Rival> RULES =
            Map.of("checks", Rival.CHECK_SPOTTER, "fewest-replies", Rival.FEWEST_REPLIES, "instinct", Rival.INSTINCT);
    private static final String LOOKAHEAD = "Lookahead takes a test of the skills, not a benchmark.";

    private Verdict() {}

    /** {@code mates} are the positions that have a right move, of the {@code scored} that were answered. */
    static String of(BenchSettings settings, int scored, List<Mark> mates, List<Claim> claims) {
        if (scored == 0) {
            return "No position has been scored, so this run shows nothing.";
        }
        if (mates.isEmpty()) {
            return "No scored position has a forced mate, so this run shows nothing about the choice of moves. "
                    + LOOKAHEAD;
        }
        List<Claim> whole = claims.stream().filter(claim -> !claim.hard()).toList();
        String subject = settings.declaration().kind() == ModelDeclaration.Kind.BASELINE
                ? "the baseline " + settings.model() + " (a fixed rule, not a model)"
                : settings.declaration().marked(settings.model());
        return scope(settings, scored, mates.size()) + ", " + subject + " " + chance(mates, whole) + ". "
                + rivals(whole, itself(settings)) + ". " + LOOKAHEAD;
    }

    private static String scope(BenchSettings settings, int scored, int mates) {
        long generated = settings.sets().stream()
                .filter(BenchSettings.SetReference::generated)
                .count();
        String kind = generated == 0 ? "" : generated == settings.sets().size() ? "generated " : "partly generated ";
        return (scored < settings.positions() ? "In this partial run, on " : "On ") + mates + " " + kind
                + (mates == 1 ? "mate position" : "mate positions");
    }

    private static String chance(List<Mark> mates, List<Claim> claims) {
        double guess = mates.stream().mapToDouble(Rival.CHANCE::expected).sum() / mates.size();
        String solves = "solves " + percent((double) Marks.count(mates, mark -> mark.correct) / mates.size());
        String chance = "chance (" + percent(guess) + ")";
        if (claims.stream().noneMatch(claim -> claim.beats(Rival.CHANCE))) {
            return solves + " and is not shown to beat " + chance;
        }
        return solves + " and beats " + chance + where(Rival.CHANCE, claims);
    }

    /** The rival that the run's baseline is, if any. */
    private static @Nullable Rival itself(BenchSettings settings) {
        return settings.declaration().kind() == ModelDeclaration.Kind.BASELINE ? RULES.get(settings.model()) : null;
    }

    private static String rivals(List<Claim> claims, @Nullable Rival itself) {
        Map<String, List<String>> beatenWhere = new LinkedHashMap<>();
        List<String> unbeaten = new ArrayList<>();
        for (Rival rival : List.of(Rival.CHECK_SPOTTER, Rival.FEWEST_REPLIES, Rival.INSTINCT)) {
            if (rival == itself) {
                continue;
            }
            if (claims.stream().anyMatch(claim -> claim.beats(rival))) {
                beatenWhere
                        .computeIfAbsent(where(rival, claims), where -> new ArrayList<>())
                        .add(rival.title());
            } else if (claims.stream().anyMatch(claim -> claim.faces(rival))) {
                unbeaten.add(rival.title());
            }
        }
        List<String> beaten = new ArrayList<>();
        beatenWhere.forEach((where, names) -> beaten.add(list(names, "and") + where));
        String beats = "beats " + String.join(", and ", beaten);
        String fails = "is not shown to beat " + list(unbeaten, "or");
        String is =
                itself == null ? "" : "It is itself the rival " + itself.title().replace("the ", "");
        if (beaten.isEmpty() && unbeaten.isEmpty()) {
            return is;
        }
        return (itself == null ? "Of the rival rules, it " : is + "; of the others, it ")
                + (beaten.isEmpty() ? fails : unbeaten.isEmpty() ? beats : beats + ", but " + fails);
    }

    /** Nothing if the rival is beaten in every group where it is one. */
    private static String where(Rival rival, List<Claim> claims) {
        return claims.stream().allMatch(claim -> claim.beats(rival) || !claim.faces(rival))
                ? ""
                : " at " + mates(claims, claim -> claim.beats(rival)) + " only";
    }

    /** The depths of the claims that pass the test, such as "mate in one and two". */
    static String mates(List<Claim> claims, Predicate<Claim> test) {
        return "mate in "
                + list(
                        claims.stream()
                                .filter(test)
                                .map(claim -> NUMBERS.get(claim.mateIn() - 1))
                                .toList(),
                        "and");
    }

    private static String list(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
