/** The import: rows are read as a stream, labelled on all cores, and stored in the file's order. */
@NullMarked
package oneply.store.sets.importing;

import org.jspecify.annotations.NullMarked;
