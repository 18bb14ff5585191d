/** The commands under {@code oneply engines}. */
@NullMarked
package oneply.app.cli.engines;

import org.jspecify.annotations.NullMarked;
