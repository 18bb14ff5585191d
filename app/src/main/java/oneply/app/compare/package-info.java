/** Comparing stored benchmark runs. */
@NullMarked
package oneply.app.compare;

import org.jspecify.annotations.NullMarked;
