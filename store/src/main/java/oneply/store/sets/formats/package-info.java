/** Readers that turn a user's file into rows: puzzle tables, EPD, FEN lists, PGN and exported sets. */
@NullMarked
package oneply.store.sets.formats;

import org.jspecify.annotations.NullMarked;
