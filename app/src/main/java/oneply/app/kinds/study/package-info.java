/** A study: the run whose work is other runs. */
@NullMarked
package oneply.app.kinds.study;

import org.jspecify.annotations.NullMarked;
