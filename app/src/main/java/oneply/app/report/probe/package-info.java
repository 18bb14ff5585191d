/** A probe as text, Markdown and CSV. */
@NullMarked
package oneply.app.report.probe;

import org.jspecify.annotations.NullMarked;
