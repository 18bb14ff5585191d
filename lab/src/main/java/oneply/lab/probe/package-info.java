/** Whether a model's answer survives changes that leave the question the same. */
@NullMarked
package oneply.lab.probe;

import org.jspecify.annotations.NullMarked;
