package oneply.lab.probe;

import oneply.lab.bench.Posed;

/** What a probe asks about a position, for those who check a record of it. */
public final class ProbeCalls {
    private ProbeCalls() {}

    public static Varied of(ProbeSettings settings, Posed posed) {
        return Variations.of(settings, posed);
    }
}
