/** Runs and jobs that go on after the request that began them. */
@NullMarked
package oneply.app.server.background;

import org.jspecify.annotations.NullMarked;
