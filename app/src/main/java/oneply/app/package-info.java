/** The facade under the command line and HTTP, and the one place that wires objects together. */
@NullMarked
package oneply.app;

import org.jspecify.annotations.NullMarked;
