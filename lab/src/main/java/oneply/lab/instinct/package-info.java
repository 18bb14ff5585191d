/** The fitted baseline: what can be told about a move from the attack maps that it leaves, with no reply played. */
@NullMarked
package oneply.lab.instinct;

import org.jspecify.annotations.NullMarked;
