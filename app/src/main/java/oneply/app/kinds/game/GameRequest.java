package oneply.app.kinds.game;

import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** What {@code play} takes. */
public record GameRequest(
        @Setting(label = "White", placeholder = "P", help = "A model, a baseline or an engine.", required = true)
        String white,

        @Setting(label = "Black", placeholder = "P", help = "A model, a baseline or an engine.", required = true)
        String black,

        @Setting(
                label = "First position, as FEN",
                placeholder = "FEN",
                help = "Start from this position. Default: the usual start.")
        @Nullable
        String fen,

        @Setting.Group GameTerms terms) {}
