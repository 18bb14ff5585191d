/** Fixed rules that answer through the decision interface, to show what a score is worth. */
@NullMarked
package oneply.lab.baseline;

import org.jspecify.annotations.NullMarked;
