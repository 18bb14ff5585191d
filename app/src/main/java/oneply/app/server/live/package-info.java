/** Runs as many readers see them at once: each is folded once, step by step, whichever process writes it. */
@NullMarked
package oneply.app.server.live;

import org.jspecify.annotations.NullMarked;
