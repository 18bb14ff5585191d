/** Text files as people save them: compressed or not, in any common encoding. */
@NullMarked
package oneply.store.files;

import org.jspecify.annotations.NullMarked;
