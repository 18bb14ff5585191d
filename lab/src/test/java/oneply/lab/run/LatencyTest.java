package oneply.lab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Reply;
import org.junit.jupiter.api.Test;

class LatencyTest {
    private static final Reply REPLY =
            new Reply(List.of(new Answer.Refusal("no")), null, new Reply.Usage(0L, 0L, null), null);

    private final MemoryLog log = new MemoryLog();

    @Test
    void aWaitInTheQueueIsKeptApartFromTheTimeAlone() {
        log.commit(new Started(new Limits(4, null, null)));
        List.of(0, 1, 2).forEach(this::attempt);
        List.of(0, 1, 2).forEach(unit -> answer(unit, 2600 * (unit + 1), true));
        for (int unit = 3; unit < 6; unit++) {
            attempt(unit);
            answer(unit, 2600, true);
        }
        List.of(6, 7, 8, 9).forEach(unit -> answer(unit, 0, false));

        assertThat(Latency.of(log)).isEqualTo(new Latency(4, 3, 2600.0, 5200.0));
    }

    @Test
    void aCallLostInAKillDoesNotCrowdThoseAfterIt() {
        attempt(0);
        log.commit(new Started(Limits.NONE));
        attempt(1);
        answer(1, 7, true);

        assertThat(Latency.of(log)).isEqualTo(new Latency(1, 1, 7.0, null));
    }

    private void attempt(int unit) {
        log.commit(new Attempted(unit, "move", 0.0));
    }

    private void answer(int unit, double ms, boolean sent) {
        log.commit(new Answered(unit, "move", "model", sent, REPLY, ms, 0.0, 0.0));
    }
}
