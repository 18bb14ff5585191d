/** A rating as text, Markdown and PGN. */
@NullMarked
package oneply.app.report.rating;

import org.jspecify.annotations.NullMarked;
