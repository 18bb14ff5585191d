/** The commands that turn runs into findings: compare, probe and calibrate. */
@NullMarked
package oneply.app.cli.findings;

import org.jspecify.annotations.NullMarked;
