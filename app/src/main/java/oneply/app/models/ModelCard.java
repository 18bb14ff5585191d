package oneply.app.models;

import oneply.lab.decision.ModelDeclaration;
import oneply.models.local.LocalStatus;
import org.jspecify.annotations.Nullable;

/**
 * One model in a list.
 *
 * @param reason why it is not ready, with the remedy
 * @param declaration null if its entry in the models file is faulty, and then the reason names that file
 * @param local null unless the model runs on this machine
 */
public record ModelCard(
        String name,
        boolean ready,
        @Nullable String reason,
        boolean builtIn,
        @Nullable ModelDeclaration declaration,
        @Nullable LocalStatus local) {}
