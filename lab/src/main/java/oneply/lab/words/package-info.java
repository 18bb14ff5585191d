/** What the sentences of every kind of run share. */
@NullMarked
package oneply.lab.words;

import org.jspecify.annotations.NullMarked;
