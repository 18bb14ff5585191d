/** Results as text for people. */
@NullMarked
package oneply.app.report;

import org.jspecify.annotations.NullMarked;
