package oneply.app.kinds.bench;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Answer;
import org.jspecify.annotations.Nullable;

/**
 * A scored position in a list.
 *
 * @param chosen in SAN; null for a refusal
 * @param keys the offered fastest mates, in SAN
 */
public record PositionRow(
        @JsonUnwrapped PositionIndex.Entry entry,
        String set,
        String id,
        String fen,
        @Nullable String chosen,
        List<String> keys) {
    static PositionRow of(Trial trial) {
        Posed posed = trial.position();
        return new PositionRow(
                PositionIndex.Entry.of(trial),
                posed.set(),
                posed.id(),
                posed.fen(),
                trial.move() instanceof Answer.Given given
                        ? posed.sheet().get(given.choice()).san()
                        : null,
                IntStream.range(0, posed.sheet().size())
                        .filter(posed::isKey)
                        .mapToObj(option -> posed.sheet().get(option).san())
                        .toList());
    }
}
