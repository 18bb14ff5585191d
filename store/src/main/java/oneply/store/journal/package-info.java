/** The append-only journal of runs, in SQLite. Several processes can share it. */
@NullMarked
package oneply.store.journal;

import org.jspecify.annotations.NullMarked;
