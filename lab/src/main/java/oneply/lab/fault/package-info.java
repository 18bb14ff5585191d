/** The faults that reach a user. Each message names the cause and, where there is one, the remedy. */
@NullMarked
package oneply.lab.fault;

import org.jspecify.annotations.NullMarked;
