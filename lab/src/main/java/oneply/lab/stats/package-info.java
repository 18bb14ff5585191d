/** Estimates, intervals and tests on plain numbers. Intervals are 95%, and an undefined value is null. */
@NullMarked
package oneply.lab.stats;

import org.jspecify.annotations.NullMarked;
