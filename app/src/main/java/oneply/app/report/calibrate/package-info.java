/** A recalibration as text and as Markdown. */
@NullMarked
package oneply.app.report.calibrate;

import org.jspecify.annotations.NullMarked;
