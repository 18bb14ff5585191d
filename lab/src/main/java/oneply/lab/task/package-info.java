/** Labelled questions on any subject: the run that asks them, and their scores. Knows nothing of chess. */
@NullMarked
package oneply.lab.task;

import org.jspecify.annotations.NullMarked;
