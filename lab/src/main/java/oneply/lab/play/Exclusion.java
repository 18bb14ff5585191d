package oneply.lab.play;

/** Why a game has no result. It is never a loss or a draw. */
public record Exclusion(Kind kind, String cause) {

    /** The first three leave a game that can go on; the last two do not. */
    public enum Kind {
        STOPPED,
        CALL_FAILED,
        ENGINE_FAULT,
        REFUSAL,
        PLY_CAP
    }
}
