/** Who may do what on a public server, and what visitors may see. */
@NullMarked
package oneply.app.server.access;

import org.jspecify.annotations.NullMarked;
