/** Position sets on disk: JSON Lines with a manifest, written all at once or not at all. */
@NullMarked
package oneply.store.sets;

import org.jspecify.annotations.NullMarked;
