/** The commands that write a static site and check one. */
@NullMarked
package oneply.app.cli.publish;

import org.jspecify.annotations.NullMarked;
