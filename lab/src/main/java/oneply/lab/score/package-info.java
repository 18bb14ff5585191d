/** A benchmark's metrics, as pure functions of its trials. */
@NullMarked
package oneply.lab.score;

import org.jspecify.annotations.NullMarked;
