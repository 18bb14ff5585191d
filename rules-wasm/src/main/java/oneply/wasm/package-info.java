/** What the browser may ask of the rules. Only text and small numbers cross the boundary. */
@NullMarked
package oneply.wasm;

import org.jspecify.annotations.NullMarked;
