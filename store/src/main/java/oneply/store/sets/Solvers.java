package oneply.store.sets;

import oneply.rules.MateSolver;

/** A solver keeps its tables between positions and is not thread-safe, so each worker has one. */
public final class Solvers {
    private static final ThreadLocal<MateSolver> SOLVER = ThreadLocal.withInitial(MateSolver::new);

    private Solvers() {}

    public static MateSolver ofThisThread() {
        return SOLVER.get();
    }
}
