package oneply.app.server.access;

import java.util.List;
import oneply.app.runs.SharedBudget;
import oneply.lab.decision.ModelDeclaration;
import org.jspecify.annotations.Nullable;

/** What one caller may spend. */
public interface Allowance {
    /** The owner of the data folder has no cap. */
    Allowance OWNERS = new Allowance() {
        @Override
        public @Nullable Double admit(List<ModelDeclaration> models) {
            return null;
        }

        @Override
        public SharedBudget budget() {
            return SharedBudget.UNLIMITED;
        }
    };

    /**
     * Refuses work with these models if the cap could not be kept, or is used up.
     *
     * @return the cap, if there is one and the work costs money
     */
    @Nullable
    Double admit(List<ModelDeclaration> models);

    SharedBudget budget();
}
