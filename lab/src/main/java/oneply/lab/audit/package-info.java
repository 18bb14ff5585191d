/** What the checks of a recorded run share: they put its questions again, and call no model. */
@NullMarked
package oneply.lab.audit;

import org.jspecify.annotations.NullMarked;
