/** Planning probes and reading them back. */
@NullMarked
package oneply.app.probe;

import org.jspecify.annotations.NullMarked;
