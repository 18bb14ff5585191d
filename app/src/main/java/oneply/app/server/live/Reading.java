package oneply.app.server.live;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * A run at one moment. Readers share it, so nobody may change it.
 *
 * @param summary of the type that the run's kind gives
 * @param json "a run" of the public interface, with the fields of {@code brief}
 */
public record Reading(BriefRun brief, Object summary, ObjectNode json) {}
