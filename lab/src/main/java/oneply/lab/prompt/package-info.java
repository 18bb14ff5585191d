/** The text that a model reads: the state in each format, and the three questions. Nothing here can see a label. */
@NullMarked
package oneply.lab.prompt;

import org.jspecify.annotations.NullMarked;
