/** What every kind of run shares when a published run is checked again. */
@NullMarked
package oneply.app.audit;

import org.jspecify.annotations.NullMarked;
