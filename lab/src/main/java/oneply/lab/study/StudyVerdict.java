package oneply.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.rank.Ranking;
import oneply.lab.rank.Scores;
import oneply.lab.words.Phrases;

/** A study's answer in words. It names a leader only where a corrected test does. */
record StudyVerdict(StudySettings settings, Map<TestName, Ranking> rankings) {

    /** {@code finished} counts the parts that the rankings rest on. */
    String overall(int finished) {
        String partial = finished < settings.parts()
                ? "Only " + finished + " of " + settings.parts() + " runs are finished. "
                : "";
        if (rankings.isEmpty()) {
            return finished == 0
                    ? "No run is finished yet."
                    : partial + "These runs give no ranking. Each model's card has its results.";
        }
        return (partial + leader() + chance()).strip();
    }

    /** One test's leaders, and how they stand to its rivals. */
    String of(Ranking ranking) {
        List<Ranking.Row> leaders = ranking.leaders();
        String who = names(leaders);
        String lead = ranking.models().size() == 1
                ? ""
                : leaders.size() == 1
                        ? who + " is first. "
                        : leaders.size() == ranking.models().size()
                                ? "The models share first place. " + within(leaders)
                                : who + " share first place. " + within(leaders);
        List<String> beaten = rivals(
                ranking, rival -> leaders.stream().allMatch(row -> row.aheadOf().contains(rival)));
        List<String> unbeaten = rivals(
                ranking,
                rival -> leaders.stream().noneMatch(row -> row.aheadOf().contains(rival)));
        String subject = ranking.models().size() == 1 ? who : leaders.size() == 1 ? "It" : "Each";
        String nobody = leaders.size() == 1 ? subject + " is not" : leaders.size() == 2 ? "Neither is" : "None is";
        return (lead
                        + (beaten.isEmpty() ? "" : subject + " beats " + Phrases.list(beaten) + ". ")
                        + (unbeaten.isEmpty() ? "" : nobody + " shown to beat " + either(unbeaten) + "."))
                .strip();
    }

    private String leader() {
        List<TestName> contested = tests(ranking -> ranking.models().size() > 1);
        if (contested.isEmpty()) {
            return "With one model there is nobody to rank it against but the rivals.";
        }
        List<String> alwaysFirst = settings.entrants().stream()
                .map(Entrant::name)
                .filter(name -> tests(ranking -> leads(ranking, name)).containsAll(contested))
                .toList();
        List<TestName> parting =
                tests(ranking -> ranking.leaders().size() < ranking.models().size());
        if (parting.isEmpty()) {
            return "No model leads: they share first place on " + titles(contested)
                    + ". More questions might part them; else choose by cost and speed.";
        }
        List<TestName> level =
                contested.stream().filter(test -> !parting.contains(test)).toList();
        return front(alwaysFirst, parting) + (level.isEmpty() ? "" : " On " + titles(level) + " all share one rank.");
    }

    private String front(List<String> alwaysFirst, List<TestName> parting) {
        String who = alwaysFirst.isEmpty()
                ? ""
                : Phrases.list(alwaysFirst.stream().map(this::marked).toList());
        List<TestName> shared = tests(ranking -> ranking.leaders().size() > 1).stream()
                .filter(parting::contains)
                .toList();
        List<TestName> alone =
                parting.stream().filter(test -> !shared.contains(test)).toList();
        if (alwaysFirst.size() > 1) {
            return who + " lead together: they share first place on " + titles(parting) + ".";
        } else if (alwaysFirst.size() == 1 && alone.isEmpty()) {
            return who + " is the only one that shares first place on each of " + titles(shared) + ".";
        } else if (alwaysFirst.size() == 1) {
            return who + " leads: it is first on " + titles(alone)
                    + (shared.isEmpty() ? "." : ", and shares first place on " + titles(shared) + ".");
        }
        List<String> firsts = new ArrayList<>();
        rankings.forEach((test, ranking) -> {
            if (parting.contains(test)) {
                firsts.add("on " + test.title() + ": " + names(ranking.leaders()));
            }
        });
        return "No model leads on every test. First " + String.join("; ", firsts) + ".";
    }

    /** A first place among models that only guess must not read as a success. */
    private String chance() {
        List<String> models = settings.entrants().stream()
                .filter(entrant -> entrant.declaration().kind() != ModelDeclaration.Kind.BASELINE)
                .map(Entrant::name)
                .toList();
        List<TestName> guessed = tests(ranking -> ranking.row(Scores.CHANCE).isPresent()
                && ranking.models().stream()
                        .filter(row -> models.isEmpty() || models.contains(row.name()))
                        .noneMatch(row -> row.aheadOf().contains(Scores.CHANCE)));
        return guessed.isEmpty()
                ? ""
                : (models.isEmpty()
                                ? " None"
                                : models.size() < settings.entrants().size()
                                        ? " Baselines aside, no model"
                                        : " No model")
                        + " is shown to beat chance on "
                        + either(guessed.stream().map(TestName::title).toList()) + ".";
    }

    /** A shared rank can hold two that are told apart, if a third cannot be told from either. */
    private String within(List<Ranking.Row> leaders) {
        StringBuilder text = new StringBuilder();
        for (Ranking.Row row : leaders) {
            List<Ranking.Row> behind = leaders.stream()
                    .filter(other -> row.aheadOf().contains(other.name()))
                    .toList();
            if (!behind.isEmpty()) {
                text.append(text.isEmpty() ? "Among them, " : "; ")
                        .append(marked(row.name()))
                        .append(" is ahead of ")
                        .append(names(behind));
            }
        }
        return text.isEmpty() ? "" : text + ". ";
    }

    private static boolean leads(Ranking ranking, String name) {
        return ranking.leaders().stream().anyMatch(row -> row.name().equals(name));
    }

    private static List<String> rivals(Ranking ranking, Predicate<String> test) {
        return ranking.rows().stream()
                .filter(Ranking.Row::rival)
                .map(Ranking.Row::name)
                .filter(test)
                .toList();
    }

    private List<TestName> tests(Predicate<Ranking> test) {
        return rankings.entrySet().stream()
                .filter(each -> test.test(each.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private String names(List<Ranking.Row> rows) {
        return Phrases.list(rows.stream().map(row -> marked(row.name())).toList());
    }

    private String marked(String name) {
        return settings.entrants().stream()
                .filter(entrant -> entrant.name().equals(name))
                .findFirst()
                .orElseThrow()
                .marked();
    }

    private static String titles(List<TestName> tests) {
        return Phrases.list(tests.stream().map(TestName::title).toList());
    }

    private static String either(List<String> names) {
        return Phrases.list(names).replaceFirst("(.*) and ", "$1 or ");
    }
}
