/** Repairing a model's probabilities from a stored run: a temperature, prediction sets and an abstain threshold. */
@NullMarked
package oneply.lab.calibrate;

import org.jspecify.annotations.NullMarked;
