/** Several tests for several models, and what they come to. */
@NullMarked
package oneply.lab.study;

import org.jspecify.annotations.NullMarked;
