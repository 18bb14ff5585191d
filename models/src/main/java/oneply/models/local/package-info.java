/** Models that run on this machine: where their files are, how they get there, and who has them loaded. */
@NullMarked
package oneply.models.local;

import org.jspecify.annotations.NullMarked;
