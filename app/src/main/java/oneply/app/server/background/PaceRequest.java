package oneply.app.server.background;

import static java.util.Objects.requireNonNullElse;

import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** How a run that can be steered begins. */
public record PaceRequest(
        @Setting(label = "Paused", help = "Begin paused.") boolean paused,

        @Setting(
                label = "Speed",
                help = "Milliseconds to wait before each move.",
                min = 0,
                max = RemoteControl.LONGEST_DELAY_MS)
        @Nullable
        Integer delayMs,

        @Setting(
                label = "Speed",
                help = "The same, spelt as the flag.",
                byDefault = "0",
                min = 0,
                max = RemoteControl.LONGEST_DELAY_MS)
        int delay) {
    public static final PaceRequest NONE = new PaceRequest(false, null, 0);

    RemoteControl control() {
        return new RemoteControl(new RemoteControl.State(paused, requireNonNullElse(delayMs, delay)));
    }
}
