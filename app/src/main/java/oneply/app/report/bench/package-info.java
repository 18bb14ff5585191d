/** A benchmark's result as text, Markdown and CSV. */
@NullMarked
package oneply.app.report.bench;

import org.jspecify.annotations.NullMarked;
