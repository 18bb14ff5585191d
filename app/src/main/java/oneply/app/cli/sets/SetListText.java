package oneply.app.cli.sets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import oneply.store.Json;
import oneply.store.sets.Manifest;
import oneply.store.sets.SetSummary;

/** Sets as the terminal lists them: a table, then where they came from. */
final class SetListText {
    private SetListText() {}

    static String render(List<SetSummary> sets) {
        int width = sets.stream().mapToInt(set -> set.name().length()).reduce("name".length(), Math::max);
        String row = "%-" + width + "s  %-12s  %9s  %7s  %s\n";
        StringBuilder text = new StringBuilder(String.format(row, "name", "status", "positions", "horizon", "groups"));
        for (SetSummary set : sets) {
            text.append(String.format(
                    row,
                    set.name(),
                    Json.label(set.status()),
                    Objects.toString(set.positions(), "-"),
                    Objects.toString(set.horizon(), "-"),
                    groups(set.groups())));
        }
        text.append('\n');
        sets.stream()
                .collect(Collectors.groupingBy(
                        SetListText::remark,
                        LinkedHashMap::new,
                        Collectors.mapping(SetSummary::name, Collectors.joining(", "))))
                .forEach((remark, names) -> text.append(names + ":\n  " + remark + "\n"));
        return text.toString();
    }

    static String groups(Map<String, Manifest.GroupSize> groups) {
        return groups.entrySet().stream()
                .map(group -> String.format(
                                Locale.ROOT,
                                "%s %,d",
                                group.getKey(),
                                group.getValue().n())
                        + (group.getValue().hard() == 0
                                ? ""
                                : String.format(
                                        Locale.ROOT,
                                        " (%,d hard)",
                                        group.getValue().hard())))
                .collect(Collectors.joining(", "));
    }

    private static String remark(SetSummary set) {
        return set.problem() != null
                ? "Cannot be run: " + set.problem()
                : ("Source: " + set.source() + ". Licence: " + set.licence() + ".\n  " + set.note()).strip();
    }
}
