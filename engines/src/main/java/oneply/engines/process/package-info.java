/** Child processes that speak in lines, answer within a deadline and end with us. */
@NullMarked
package oneply.engines.process;

import org.jspecify.annotations.NullMarked;
