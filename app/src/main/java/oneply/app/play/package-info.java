/** Games and their players as the product offers them. */
@NullMarked
package oneply.app.play;

import org.jspecify.annotations.NullMarked;
