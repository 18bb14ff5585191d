package oneply.lab.player;

import org.jspecify.annotations.Nullable;

/**
 * How far an engine looked.
 *
 * @param shallow whether it fell short of the depth at which a weakened engine picks, so that its label may not hold
 */
public record SearchNote(@Nullable Integer depth, @Nullable Long nodes, boolean shallow) {}
