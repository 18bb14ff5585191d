/** A model on the engine's side of the Universal Chess Interface. */
@NullMarked
package oneply.app.uci;

import org.jspecify.annotations.NullMarked;
