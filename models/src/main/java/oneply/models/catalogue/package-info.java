/** Which models exist: those built in and those in the user's models file, each able to describe and open itself. */
@NullMarked
package oneply.models.catalogue;

import org.jspecify.annotations.NullMarked;
