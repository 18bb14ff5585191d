package oneply.app.runs;

import org.jspecify.annotations.Nullable;

/** Money that several runs share. Amounts are US dollars. Safe to use from many threads. */
public interface SharedBudget {
    SharedBudget UNLIMITED = new SharedBudget() {
        @Override
        public boolean take(@Nullable Double usd) {
            return true;
        }

        @Override
        public void adjust(double usd) {}
    };

    /** Takes the most that a call can cost, which is null if unknown. False if the call must not be made. */
    boolean take(@Nullable Double usd);

    /** Takes what a bill came to beyond that, or with a negative amount gives back the rest. */
    void adjust(double usd);
}
