package oneply.app.sets;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import oneply.lab.fault.NotFoundException;
import oneply.lab.sets.PositionSet;

/** The position sets of one data folder. */
public final class Sets {
    public Sets(Path home, Map<String, String> environment, Clock clock) {}

    @SuppressWarnings("DoNotCallSuggester")
    public PositionSet open(String name) {
        throw new NotFoundException("there is no set " + name);
    }

    public List<String> shippedNames() {
        return List.of();
    }
}
