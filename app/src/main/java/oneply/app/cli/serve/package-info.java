/** The commands of the web server and its accounts. */
@NullMarked
package oneply.app.cli.serve;

import org.jspecify.annotations.NullMarked;
