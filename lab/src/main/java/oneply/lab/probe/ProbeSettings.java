package oneply.lab.probe;

import java.util.List;
import oneply.lab.bench.BenchSettings;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.StateFormat;

/**
 * The frozen settings of a probe.
 *
 * @param arms those to report, including any that the model's declaration answers without a call
 * @param otherFormat what the format arm asks in
 * @param benchmark the positions, the sheets and the original request
 */
public record ProbeSettings(
        String model, List<Arm> arms, StateFormat otherFormat, int otherFormatVersion, BenchSettings benchmark) {

    public ProbeSettings {
        arms = List.copyOf(arms);
        if (arms.contains(Arm.FORMAT) && otherFormat == benchmark.format()) {
            throw BadInputException.inSetting(
                    "other_format", "must differ from --format, or that arm is only a repeat", "format");
        }
    }

    /** The arms that take calls. */
    public List<Arm> asked() {
        return arms.stream()
                .filter(arm -> arm.cannotDiffer(benchmark.declaration()).isEmpty())
                .toList();
    }
}
