package oneply.app.server.background;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import oneply.app.engines.EngineCard;
import oneply.download.Offer;
import org.jspecify.annotations.Nullable;

/**
 * An engine, with its job.
 *
 * @param reason why it is not ready, with the remedy
 * @param offer null unless there is something to install
 */
public record ListedEngine(
        @JsonUnwrapped EngineCard engine,
        @JsonUnwrapped Activity activity,
        boolean ready,
        @Nullable String reason,
        @Nullable Offer offer) {}
