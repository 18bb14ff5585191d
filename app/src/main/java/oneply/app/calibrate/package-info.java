/** Fitting stored benchmark runs, and saving a fit as a model. */
@NullMarked
package oneply.app.calibrate;

import org.jspecify.annotations.NullMarked;
