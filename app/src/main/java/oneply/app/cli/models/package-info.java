/** The {@code models} commands. */
@NullMarked
package oneply.app.cli.models;

import org.jspecify.annotations.NullMarked;
