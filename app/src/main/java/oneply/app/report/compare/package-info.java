/** A comparison of runs as text and as Markdown. */
@NullMarked
package oneply.app.report.compare;

import org.jspecify.annotations.NullMarked;
