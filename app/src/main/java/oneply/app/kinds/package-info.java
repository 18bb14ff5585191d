/** A folder for each kind of run, with all that is particular to it. */
@NullMarked
package oneply.app.kinds;

import org.jspecify.annotations.NullMarked;
