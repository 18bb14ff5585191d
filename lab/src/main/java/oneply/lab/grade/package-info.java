/** Move quality: how much a model's moves lose, in an engine's opinion. */
@NullMarked
package oneply.lab.grade;

import org.jspecify.annotations.NullMarked;
