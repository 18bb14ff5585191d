/** The facade's part for chess engines. */
@NullMarked
package oneply.app.engines;

import org.jspecify.annotations.NullMarked;
