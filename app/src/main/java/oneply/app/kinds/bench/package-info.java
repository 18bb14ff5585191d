/** The mate benchmark: its runs, their positions, and what is found by comparing and recalibrating them. */
@NullMarked
package oneply.app.kinds.bench;

import org.jspecify.annotations.NullMarked;
