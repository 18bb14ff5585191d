/** Text files as people save them, compressed or not. */
@NullMarked
package oneply.store.files;

import org.jspecify.annotations.NullMarked;
