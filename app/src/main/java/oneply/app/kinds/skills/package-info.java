/** Runs of skills: a quiz whose items are twins. */
@NullMarked
package oneply.app.kinds.skills;

import org.jspecify.annotations.NullMarked;
