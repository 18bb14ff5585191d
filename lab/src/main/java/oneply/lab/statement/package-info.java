/** What the skills claim about a position: the words, and whether they are true. */
@NullMarked
package oneply.lab.statement;

import org.jspecify.annotations.NullMarked;
