/** The metrics of a benchmark, as a pure function of its trials. {@link oneply.lab.score.Scorecard} is the way in. */
@NullMarked
package oneply.lab.score;

import org.jspecify.annotations.NullMarked;
