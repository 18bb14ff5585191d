package oneply.lab.run;

/** Why a run came to rest. */
public enum StopReason {
    COMPLETED(Status.FINISHED),
    TARGET(Status.FINISHED),
    MAX_GAMES(Status.FINISHED),
    MAX_CALLS(Status.STOPPED),
    MAX_COST(Status.STOPPED),
    BY_HAND(Status.STOPPED),
    EXCLUSION(Status.STOPPED),
    CALL_FAILED(Status.FAILED),
    VERSION_CHANGED(Status.FAILED),
    ENGINE_FAULT(Status.FAILED),
    FAULT(Status.FAILED);

    private final Status status;

    StopReason(Status status) {
        this.status = status;
    }

    public Status status() {
        return status;
    }
}
