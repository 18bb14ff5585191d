/** Settings, each declared once for the command line, HTTP and the forms. */
@NullMarked
package oneply.lab.setting;

import org.jspecify.annotations.NullMarked;
