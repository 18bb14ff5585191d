package oneply.lab.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.decision.ModelDeclaration;

/** The one sentence on what a result does and does not show. It says nothing that a {@link Claim} has not earned. */
final class Verdict {
    private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five");

    private Verdict() {}

    static String of(BenchSettings settings, int scored, List<Claim> claims) {
        if (scored == 0) {
            return "No position has been scored, so this run shows nothing.";
        }
        String subject = settings.declaration().kind() == ModelDeclaration.Kind.BASELINE
                ? "the baseline " + settings.model() + " (a fixed rule, not a model)"
                : settings.model();
        return scope(settings, scored) + ", " + subject + " " + finding(claims) + ".";
    }

    private static String scope(BenchSettings settings, int scored) {
        long generated = settings.sets().stream()
                .filter(BenchSettings.SetReference::generated)
                .count();
        String kind = generated == 0 ? "" : generated == settings.sets().size() ? "generated " : "partly generated ";
        return scored < settings.positions()
                ? "In this partial run, on " + scored + " of " + settings.positions() + " " + kind + "positions"
                : "On " + scored + " " + kind + (scored == 1 ? "position" : "positions");
    }

    private static String finding(List<Claim> claims) {
        if (claims.isEmpty()) {
            return "met no forced mate, so the run shows nothing about its choice of moves";
        }
        List<Integer> shown = depths(claims, claim -> !claim.hard() && claim.beyondShortcuts());
        List<Integer> unshown = depths(claims, claim -> !claim.hard() && !claim.beyondShortcuts());
        List<Integer> hardOnly =
                depths(claims, claim -> claim.hard() && claim.beyondShortcuts() && unshown.contains(claim.mateIn()));
        String exception =
                hardOnly.isEmpty() ? "" : " (except on the hard positions at " + mates(hardOnly, "and") + ")";
        if (shown.isEmpty()) {
            return "shows no more than chance and the shortcuts explain at " + mates(unshown, "or") + exception
                    + ", so the run is no evidence of lookahead";
        }
        List<Integer> narrow = depths(claims, claim -> !claim.hard() && claim.beyondShortcuts() && !claim.clearLead());
        boolean unbroken = shown.size() > 1
                && shown.equals(IntStream.rangeClosed(1, shown.size()).boxed().toList());
        // Fewest-replies finds every mate in one, so nobody beats it there.
        String rivals = shown.equals(List.of(1)) ? "the check-spotter" : "the shortcuts";
        return "solves more than chance and " + rivals + " explain "
                + (unbroken ? "up to " + mates(List.of(shown.size()), "and") : "at " + mates(shown, "and"))
                + (narrow.isEmpty()
                        ? ""
                        : " (at " + mates(narrow, "and") + " by a lead that other positions may not repeat)")
                + (unshown.isEmpty() ? "" : " but not at " + mates(unshown, "or") + exception)
                + (Reach.of(claims).lookahead()
                        ? ", as lookahead would, though this rules out only those shortcuts"
                        : ", and a mate in one can be seen without search, so the run is no evidence of lookahead");
    }

    private static List<Integer> depths(List<Claim> claims, Predicate<Claim> test) {
        return claims.stream().filter(test).map(Claim::mateIn).toList();
    }

    private static String mates(List<Integer> depths, String conjunction) {
        List<String> words = new ArrayList<>();
        depths.forEach(depth -> words.add(depth <= NUMBERS.size() ? NUMBERS.get(depth - 1) : depth.toString()));
        String last = words.remove(words.size() - 1);
        return "mate in " + (words.isEmpty() ? last : String.join(", ", words) + " " + conjunction + " " + last);
    }
}
