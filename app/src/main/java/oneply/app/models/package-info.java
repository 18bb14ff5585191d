/** Decision models as the product offers them. */
@NullMarked
package oneply.app.models;

import org.jspecify.annotations.NullMarked;
