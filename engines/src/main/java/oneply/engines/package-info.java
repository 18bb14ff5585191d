/** The engines that can be opened by name. */
@NullMarked
package oneply.engines;

import org.jspecify.annotations.NullMarked;
