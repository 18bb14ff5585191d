package oneply.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import oneply.lab.rank.Ranking;
import oneply.lab.run.Status;
import oneply.lab.words.Phrases;

/** What a reader must know before acting on a study's ranking. */
final class StudyCautions {
    private StudyCautions() {}

    /** {@code read} holds the parts whose runs are finished and still there. */
    static List<String> of(
            StudySettings settings,
            List<Parts.Part> parts,
            Map<Integer, Observed> read,
            Map<TestName, Ranking> rankings) {
        List<String> cautions = new ArrayList<>();
        List<String> waiting = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Parts.Part part = parts.get(i);
            String what = settings.partName(i);
            if (part.status() == Status.FAILED) {
                cautions.add("Not counted, because it failed: " + what + ". " + part.message());
            } else if (!part.finished()) {
                waiting.add(what);
            } else if (!read.containsKey(i)) {
                cautions.add("Not counted, because its run was deleted: " + what + ".");
            }
        }
        if (!waiting.isEmpty()) {
            cautions.add("Not counted, because not finished: " + Phrases.list(waiting) + ".");
        }
        List<String> imported = read.keySet().stream()
                .sorted()
                .filter(part -> parts.get(part).imported())
                .map(settings::partName)
                .toList();
        if (!imported.isEmpty()) {
            cautions.add("Imported from elsewhere: " + Phrases.list(imported) + ". Another machine's latency does not"
                    + " compare, so it is left out. A server there may have held another model of the same name. To"
                    + " ask and time all models here, run the study fresh, reusing no run.");
        }
        for (String model : settings.models()) {
            Set<String> versions = new TreeSet<>();
            read.forEach((part, run) -> {
                if (settings.entrant(part).model().equals(model)) {
                    versions.addAll(run.versions());
                }
            });
            if (versions.size() > 1) {
                cautions.add(model + " answered as " + Phrases.list(List.copyOf(versions))
                        + " in different runs. To have one version throughout, run the study fresh, reusing no run.");
            }
        }
        rankings.forEach(
                (test, ranking) -> ranking.cautions().forEach(caution -> cautions.add(test.title() + ": " + caution)));
        List<String> prompts = settings.entrants().stream()
                .flatMap(entrant -> Stream.ofNullable(entrant.declaration().prompt()))
                .map(prompt -> "/" + prompt.name())
                .distinct()
                .toList();
        if (!prompts.isEmpty()) {
            cautions.add(
                    "Results marked " + Phrases.list(prompts) + " are in the user's own wording. They do not compare"
                            + " with published results in the standard one.");
        }
        int ways = settings.entrants().size() / settings.models().size();
        if (ways > 1) {
            cautions.add("Each model was asked in " + ways + " ways. Its best way is picked on the very questions that"
                    + " score it, so that figure is likely too high. Confirm it on another set of positions.");
        }
        return cautions;
    }
}
