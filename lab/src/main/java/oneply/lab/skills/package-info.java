/** Twins for the eight skills: how they are made, checked, asked and scored. */
@NullMarked
package oneply.lab.skills;

import org.jspecify.annotations.NullMarked;
