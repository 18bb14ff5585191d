/** Models behind an HTTP server: one transport, a codec for each wire format, and presets for known servers. */
@NullMarked
package oneply.models.hosted;

import org.jspecify.annotations.NullMarked;
