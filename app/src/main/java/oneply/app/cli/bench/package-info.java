/** The command that starts a benchmark. */
@NullMarked
package oneply.app.cli.bench;

import org.jspecify.annotations.NullMarked;
