/** What the laboratory keeps on disk, and the one mapping between its records and JSON. */
@NullMarked
package oneply.store;

import org.jspecify.annotations.NullMarked;
