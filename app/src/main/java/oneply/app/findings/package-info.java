/** Comparisons and recalibrations for readers who come back often. */
@NullMarked
package oneply.app.findings;

import org.jspecify.annotations.NullMarked;
