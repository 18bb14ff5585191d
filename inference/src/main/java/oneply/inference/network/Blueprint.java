package oneply.inference.network;

/** A checkpoint whose configs and tensor shapes agree, and of which nothing large has been read. */
public interface Blueprint {
    int windowTokens();

    /** The weights in float32. */
    long weightBytes();

    String fingerprint();

    Layout readLayout();

    Network loadNetwork();
}
