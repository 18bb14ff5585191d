/** A study's one report, for the terminal, as Markdown and as a page. */
@NullMarked
package oneply.app.kinds.study.report;

import org.jspecify.annotations.NullMarked;
