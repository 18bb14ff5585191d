/** Runs that grade a model's moves. */
@NullMarked
package oneply.app.kinds.grade;

import org.jspecify.annotations.NullMarked;
