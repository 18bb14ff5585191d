package oneply.app.server.live;

/** Somebody who waits for a reply. Only the thread of their request may ask. */
public interface Requester {
    boolean visitor();

    /** Whether they have given up waiting. */
    boolean left();
}
