/** The position benchmark: which positions are asked, with which options, and what came back. */
@NullMarked
package oneply.lab.bench;

import org.jspecify.annotations.NullMarked;
