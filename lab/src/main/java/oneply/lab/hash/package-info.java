/** The hash that names sets, checkpoints and published files. */
@NullMarked
package oneply.lab.hash;

import org.jspecify.annotations.NullMarked;
