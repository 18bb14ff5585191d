/** Single games, and what every run of games shares. */
@NullMarked
package oneply.app.kinds.game;

import org.jspecify.annotations.NullMarked;
