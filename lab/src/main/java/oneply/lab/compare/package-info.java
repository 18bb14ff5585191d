/** Benchmark runs set side by side, paired on the same positions and options. */
@NullMarked
package oneply.lab.compare;

import org.jspecify.annotations.NullMarked;
