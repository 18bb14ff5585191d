/** A chess engine as the experiments see it. The {@code engines} module provides the processes. */
@NullMarked
package oneply.lab.engine;

import org.jspecify.annotations.NullMarked;
