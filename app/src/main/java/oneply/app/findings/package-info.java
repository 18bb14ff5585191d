/** What is asked of stored runs, and found in them, without calling a model. */
@NullMarked
package oneply.app.findings;

import org.jspecify.annotations.NullMarked;
