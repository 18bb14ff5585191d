package oneply.app.runs;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A site that is being written, or one page that holds its own data. A run's paths begin with {@code runs/ID/}. */
public interface Site {
    /** A run's units in full are kept so many to a file. */
    int UNITS_PER_FILE = 50;

    /** The most that can be opened of each run: the first ones asked, which the seed chose, or played. */
    record Caps(int positions, int games) {}

    /** The {@code number}th of so many tries, in the publisher's laboratory. */
    record Attempt(int number, int of) {}

    Caps caps();

    /** JSON that the screens read. */
    void data(String path, Object content) throws IOException;

    /** A file that only a whole site has. */
    void file(String path, Supplier<String> content) throws IOException;

    /** Lists a comparison of these runs, and returns the folder for its files, with a closing slash. */
    String comparison(List<String> ids);

    /** The publisher's word on a run. */
    Optional<Attempt> attempt(String id);
}
