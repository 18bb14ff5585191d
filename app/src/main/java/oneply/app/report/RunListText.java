package oneply.app.report;

import java.util.List;
import java.util.stream.Collectors;
import oneply.app.runs.RunView;

/** The list of runs as the terminal shows it. */
public final class RunListText {
    private RunListText() {}

    public static String render(List<RunView<?, ?>> runs) {
        return runs.stream().map(run -> run.record().id() + " " + run.subject()).collect(Collectors.joining("\n"));
    }
}
