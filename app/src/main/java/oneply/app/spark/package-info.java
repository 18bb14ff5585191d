/** Both ends of a run on Spark. They exchange lines of JSON, so nothing here links to Spark or to its job. */
@NullMarked
package oneply.app.spark;

import org.jspecify.annotations.NullMarked;
