/** The web server. It reads requests, guards them and writes replies; what they mean is the laboratory's business. */
@NullMarked
package oneply.app.http;

import org.jspecify.annotations.NullMarked;
