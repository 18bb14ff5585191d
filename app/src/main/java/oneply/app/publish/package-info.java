/** Static sites and one-file reports of stored runs, and the check of a site from its own raw answers. */
@NullMarked
package oneply.app.publish;

import org.jspecify.annotations.NullMarked;
