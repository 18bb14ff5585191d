/** The rules of chess, their notations, and the exhaustive mate solver. Uses the JDK only. */
@NullMarked
package oneply.rules;

import org.jspecify.annotations.NullMarked;
