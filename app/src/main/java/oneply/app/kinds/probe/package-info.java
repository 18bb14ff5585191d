/** Probes, which ask the positions of a benchmark again. */
@NullMarked
package oneply.app.kinds.probe;

import org.jspecify.annotations.NullMarked;
