/** Position sets as the product offers them. */
@NullMarked
package oneply.app.sets;

import org.jspecify.annotations.NullMarked;
