package oneply.app.kinds.bench;

import org.jspecify.annotations.Nullable;

/**
 * The arguments of {@code calibrate}; null for those left unsaid. Alpha and the seed are by default the run's own.
 *
 * @param save the name under which the fit becomes a model
 * @param replace whether that may overwrite an earlier fit
 */
public record CalibrateRequest(
        String run,
        @Nullable Double alpha,
        @Nullable Double risk,
        @Nullable Long seed,
        @Nullable String save,
        boolean replace) {}
