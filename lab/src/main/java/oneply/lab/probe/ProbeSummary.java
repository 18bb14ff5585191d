package oneply.lab.probe;

import java.util.List;
import java.util.Map;
import oneply.lab.run.EventSource;
import org.jspecify.annotations.Nullable;

/**
 * What a probe found. All of its tests are corrected as one family.
 *
 * @param scored the positions whose calls were all answered
 * @param probes by the name of the arm
 * @param slots null if no move was chosen
 */
public record ProbeSummary(
        String verdict,
        List<String> cautions,
        int scored,
        int planned,
        Map<String, ArmScore> probes,
        @Nullable SlotLiking slots,
        List<String> versions) {

    /** A pure function of its arguments, whatever the order in which positions were completed. */
    public static ProbeSummary of(ProbeSettings settings, EventSource events) {
        ProbeCard card = new ProbeCard(settings);
        ProbedPositions.read(events, card::add);
        return card.summary();
    }
}
