/** What a decision model is: a state and typed questions in, probabilities out. Knows nothing of chess. */
@NullMarked
package oneply.lab.decision;

import org.jspecify.annotations.NullMarked;
