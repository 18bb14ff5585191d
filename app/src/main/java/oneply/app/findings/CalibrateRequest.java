package oneply.app.findings;

import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** A fit to make, and perhaps to keep. */
public record CalibrateRequest(
        @Setting.Group CalibrationTerms terms,

        @Setting(label = "Name", placeholder = "NAME", help = "Keep the fit as a model of this name.") @Nullable
        String save,

        @Setting(label = "Replace", help = "Overwrite an earlier fit of that name.")
        boolean replace) {}
