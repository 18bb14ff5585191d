/** The command line. Commands parse, call the facade and print; they hold no logic. */
@NullMarked
package oneply.app.cli;

import org.jspecify.annotations.NullMarked;
