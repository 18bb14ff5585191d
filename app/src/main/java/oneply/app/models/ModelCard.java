package oneply.app.models;

import oneply.lab.decision.ModelDeclaration;
import org.jspecify.annotations.Nullable;

/**
 * One model in a list.
 *
 * @param reason why it is not ready, with the remedy
 * @param declaration null if its entry in the models file is faulty, and then the reason names that file
 */
public record ModelCard(
        String name,
        boolean ready,
        @Nullable String reason,
        boolean builtIn,
        @Nullable ModelDeclaration declaration) {}
