/** Starting, resuming, reading and exporting runs of any kind. */
@NullMarked
package oneply.app.runs;

import org.jspecify.annotations.NullMarked;
