package oneply.lab.run;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says why a run made more calls than it has answers. */
public final class FailedAttempts {
    private static final int CAUSES_SHOWN = 3;

    private FailedAttempts() {}

    /** The commonest causes with their counts; empty if no attempt failed. */
    public static Optional<String> note(EventSource events) {
        Map<String, Integer> causes = new TreeMap<>();
        events.replay(Set.of(CallFailed.class), event -> causes.merge(((CallFailed) event).cause(), 1, Integer::sum));
        int failed = causes.values().stream().mapToInt(Integer::intValue).sum();
        if (failed == 0) {
            return Optional.empty();
        }
        return Optional.of(failed + " of the calls failed."
                + causes.entrySet().stream()
                        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                        .limit(CAUSES_SHOWN)
                        .map(cause -> (cause.getValue() == 1 ? " Once: " : " " + cause.getValue() + " times: ")
                                + cause.getKey())
                        .collect(Collectors.joining())
                + (causes.size() > CAUSES_SHOWN ? " The jsonl export has the other causes." : ""));
    }
}
