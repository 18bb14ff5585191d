/** The version and build of this program. */
@NullMarked
package oneply.app.product;

import org.jspecify.annotations.NullMarked;
