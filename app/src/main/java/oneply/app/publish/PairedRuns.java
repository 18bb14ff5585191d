package oneply.app.publish;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import oneply.app.Laboratory;
import oneply.lab.compare.Disagreement;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.store.Json;

/** The comparisons among published benchmarks. Runs that pair are compared all at once, so that Holm counts them all. */
record PairedRuns(Laboratory lab, ScreenData.Sink sink) {
    /** Returns the runs of each comparison. */
    List<List<String>> write(List<String> benchmarks) throws IOException {
        List<List<String>> families = new ArrayList<>();
        for (String id : benchmarks) {
            families.stream()
                    .filter(family -> pair(family.get(0), id))
                    .findFirst()
                    .ifPresentOrElse(family -> family.add(id), () -> families.add(new ArrayList<>(List.of(id))));
        }
        families.removeIf(family -> family.size() < 2);
        for (int number = 0; number < families.size(); number++) {
            List<String> family = families.get(number);
            String folder = "comparisons/" + number + "/";
            put(folder + "comparison.json", lab.comparisons().compare(family));
            for (int first = 0; first < family.size(); first++) {
                for (int second = first + 1; second < family.size(); second++) {
                    put(folder + first + "-" + second + ".json", disagreements(family.get(first), family.get(second)));
                }
            }
        }
        return families;
    }

    private Disagreement.Page disagreements(String first, String second) {
        return pair(first, second)
                ? lab.comparisons().disagreements(first, second, null, 0, Integer.MAX_VALUE)
                : new Disagreement.Page(0, 0, List.of());
    }

    private boolean pair(String first, String second) {
        try {
            var unused = lab.comparisons().compare(List.of(first, second));
            return true;
        } catch (BadInputException | NotReadyException nothingPairs) {
            return false;
        }
    }

    private void put(String path, Object content) throws IOException {
        sink.put(path, Json.MAPPER.valueToTree(content));
    }
}
