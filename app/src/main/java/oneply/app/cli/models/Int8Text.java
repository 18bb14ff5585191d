package oneply.app.cli.models;

import java.util.Locale;
import oneply.app.models.Int8Shift;
import oneply.app.models.ModelCheck;

/** The end of a local model's check, after a blank line. */
final class Int8Text {
    private Int8Text() {}

    static String of(ModelCheck check) {
        Int8Shift shift = check.int8();
        if (shift == null) {
            return check.int8Fault() == null ? "" : "\n\nint8 could not be compared with float32. " + check.int8Fault();
        }
        return String.format(
                Locale.ROOT,
                """


                int8 against float32, on %d chess questions:
                  probability moved   %.1f%% on average, %.1f%% at most (total variation)
                  another top answer  in %d of %d
                  time a question     %.0f ms, against %.0f ms
                So few questions give only a rough figure. For your own task, run both and use `oneply compare`.""",
                shift.questions(),
                100 * shift.meanShift(),
                100 * shift.largestShift(),
                shift.changedChoices(),
                shift.questions(),
                shift.int8Ms(),
                shift.float32Ms());
    }
}
