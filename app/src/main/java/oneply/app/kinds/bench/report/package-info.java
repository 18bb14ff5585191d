/** A benchmark, a comparison and a fit as documents and tables. */
@NullMarked
package oneply.app.kinds.bench.report;

import org.jspecify.annotations.NullMarked;
