package oneply.app.runs;

import oneply.app.report.Prose;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** The user's name for a run; null if there is none. */
public record LabelRequest(
        @Setting(
                label = "Label",
                placeholder = "TEXT",
                help = "A name for the run, shown in lists, reports and comparisons.")
        @Nullable
        String label) {
    private static final int LONGEST = 60;

    public LabelRequest {
        label = label == null || Prose.plain(label).isBlank()
                ? null
                : Prose.plain(label).strip();
        if (label != null && label.codePointCount(0, label.length()) > LONGEST) {
            throw BadInputException.inSetting("label", "must have at most " + LONGEST + " characters");
        }
    }
}
