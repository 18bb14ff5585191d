/** Benchmarks as the product offers them. */
@NullMarked
package oneply.app.bench;

import org.jspecify.annotations.NullMarked;
