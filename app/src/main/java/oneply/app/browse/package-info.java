/** A run's single positions and games, worked out for a reader that has neither rules nor statistics. */
@NullMarked
package oneply.app.browse;

import org.jspecify.annotations.NullMarked;
