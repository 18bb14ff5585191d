package oneply.app.server.background;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import oneply.app.models.ModelCard;
import oneply.download.Offer;
import org.jspecify.annotations.Nullable;

/**
 * A model or baseline, with its job.
 *
 * @param loaded null unless the model runs on this machine
 * @param offer null unless there is something to download
 */
public record ListedModel(
        @JsonUnwrapped ModelCard model,
        @JsonUnwrapped Activity activity,
        @Nullable Boolean loaded,
        @Nullable Offer offer) {}
