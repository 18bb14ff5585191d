/** The client's side of the Universal Chess Interface. */
@NullMarked
package oneply.engines.uci;

import org.jspecify.annotations.NullMarked;
