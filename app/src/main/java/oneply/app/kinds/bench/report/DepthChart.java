package oneply.app.kinds.bench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.GroupScore;
import org.jspecify.annotations.Nullable;

/** The depth curve in characters, so that it shows wherever Markdown does. */
final class DepthChart {
    private static final int STEPS = 50;
    private static final String MARGIN = " ".repeat(18);

    private DepthChart() {}

    static String of(BenchSummary summary) {
        List<String> lines = new ArrayList<>();
        lines.add(MARGIN + "0%        20%       40%       60%       80%       100%");
        for (GroupScore group : summary.groups().values()) {
            if (group.mateIn() != null) {
                lines.add("mate" + group.mateIn() + "  accuracy   " + accuracy(group));
                lines.add("       rivals     " + rivals(group));
            }
        }
        lines.add("");
        lines.add("O accuracy, = its 95% interval, r chance, c check-spotter, f fewest-replies, i instinct, * several");
        return String.join("\n", lines);
    }

    private static String accuracy(GroupScore group) {
        char[] line = blank();
        Arrays.fill(line, step(group.accuracyLow()), step(group.accuracyHigh()) + 1, '=');
        line[step(group.accuracy())] = 'O';
        return new String(line);
    }

    private static String rivals(GroupScore group) {
        char[] line = blank();
        mark(line, step(group.chance()), 'r');
        mark(line, step(group.checkSpotter()), 'c');
        mark(line, step(group.fewestReplies()), 'f');
        mark(line, step(group.instinct()), 'i');
        return new String(line);
    }

    private static void mark(char[] line, int step, char symbol) {
        line[step] = line[step] == '.' ? symbol : '*';
    }

    private static char[] blank() {
        return ".".repeat(STEPS + 1).toCharArray();
    }

    private static int step(@Nullable Double share) {
        return share == null ? 0 : (int) Math.round(share * STEPS);
    }
}
