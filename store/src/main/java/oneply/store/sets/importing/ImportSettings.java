package oneply.store.sets.importing;

import oneply.lab.fault.BadInputException;
import oneply.rules.MateSolver;
import oneply.store.sets.formats.PgnChoice;
import org.jspecify.annotations.Nullable;

/**
 * What to make of a file. Start from {@link #named}.
 *
 * @param limit stop after this many positions are stored
 * @param perGroup store at most this many of each group, and stop once all groups have them
 * @param ofGames which positions a PGN game gives
 * @param workLimit the most positions that the search may visit to label one
 * @param source null to credit the file
 * @param licence null for Lichess's if the file is theirs, else "not stated"
 */
public record ImportSettings(
        String name,
        int horizon,
        @Nullable Integer limit,
        @Nullable Integer perGroup,
        boolean hardOnly,
        PgnChoice ofGames,
        boolean overwrite,
        int threads,
        long workLimit,
        @Nullable String source,
        @Nullable String licence) {
    public static final int DEFAULT_HORIZON = 3;
    public static final int MIN_HORIZON = 2;

    public ImportSettings {
        if (horizon < MIN_HORIZON || horizon > MateSolver.MAX_HORIZON) {
            throw BadInputException.inSetting(
                    "horizon",
                    "must be from " + MIN_HORIZON + " to " + MateSolver.MAX_HORIZON + ", not " + horizon + ".");
        }
        requirePositive("limit", limit);
        requirePositive("per_group", perGroup);
        requirePositive("work_limit", workLimit);
    }

    /** The defaults: the whole file, at horizon 3, on all cores. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    private static void requirePositive(String setting, @Nullable Number value) {
        if (value != null && value.longValue() < 1) {
            throw BadInputException.inSetting(setting, "must be at least 1, not " + value + ".");
        }
    }

    public static final class Builder {
        private final String name;
        private int horizon = DEFAULT_HORIZON;
        private @Nullable Integer limit;
        private @Nullable Integer perGroup;
        private boolean hardOnly;
        private boolean everyPosition;
        private boolean ordinary;
        private boolean overwrite;
        private int threads = Runtime.getRuntime().availableProcessors();
        private long workLimit = MateSolver.DEFAULT_NODE_LIMIT;
        private @Nullable String source;
        private @Nullable String licence;

        private Builder(String name) {
            this.name = name;
        }

        public Builder horizon(int value) {
            horizon = value;
            return this;
        }

        public Builder limit(@Nullable Integer value) {
            limit = value;
            return this;
        }

        public Builder perGroup(@Nullable Integer value) {
            perGroup = value;
            return this;
        }

        public Builder hardOnly(boolean value) {
            hardOnly = value;
            return this;
        }

        public Builder everyPosition(boolean value) {
            everyPosition = value;
            return this;
        }

        public Builder ordinary(boolean value) {
            ordinary = value;
            return this;
        }

        public Builder overwrite(boolean value) {
            overwrite = value;
            return this;
        }

        public Builder threads(int value) {
            threads = value;
            return this;
        }

        public Builder workLimit(long value) {
            workLimit = value;
            return this;
        }

        public Builder source(@Nullable String value) {
            source = value;
            return this;
        }

        public Builder licence(@Nullable String value) {
            licence = value;
            return this;
        }

        public ImportSettings build() {
            if (ordinary && (everyPosition || hardOnly)) {
                throw new BadInputException(
                        "--ordinary draws one ordinary position from each game, so it cannot go with "
                                + (hardOnly ? "--hard" : "--every-position") + ". Leave one out.");
            }
            return new ImportSettings(
                    name,
                    horizon,
                    limit,
                    perGroup,
                    hardOnly,
                    ordinary ? PgnChoice.ORDINARY : everyPosition ? PgnChoice.EVERY : PgnChoice.FIRST_MATE,
                    overwrite,
                    threads,
                    workLimit,
                    source,
                    licence);
        }
    }
}
