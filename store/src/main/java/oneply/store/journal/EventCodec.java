package oneply.store.journal;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import oneply.lab.bench.Posed;
import oneply.lab.fault.FaultException;
import oneply.lab.grade.GradeOffer;
import oneply.lab.grade.Rejected;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSuspended;
import oneply.lab.play.Moved;
import oneply.lab.probe.Varied;
import oneply.lab.run.Answered;
import oneply.lab.run.Attempted;
import oneply.lab.run.CallFailed;
import oneply.lab.run.Ended;
import oneply.lab.run.Event;
import oneply.lab.run.Started;
import oneply.lab.study.PartBegan;
import oneply.lab.study.PartEnded;
import oneply.lab.task.Listed;
import oneply.store.Json;

/** The stored names of the events, and records as JSON text. A name, once released, never changes. */
final class EventCodec {
    static final Map<String, Class<? extends Event>> TYPES = Map.ofEntries(
            Map.entry("started", Started.class),
            Map.entry("ended", Ended.class),
            Map.entry("attempted", Attempted.class),
            Map.entry("answered", Answered.class),
            Map.entry("call-failed", CallFailed.class),
            Map.entry("posed", Posed.class),
            Map.entry("listed", Listed.class),
            Map.entry("part-began", PartBegan.class),
            Map.entry("part-ended", PartEnded.class),
            Map.entry("varied", Varied.class),
            Map.entry("grade-offer", GradeOffer.class),
            Map.entry("rejected", Rejected.class),
            Map.entry("game-began", GameBegan.class),
            Map.entry("moved", Moved.class),
            Map.entry("game-suspended", GameSuspended.class),
            Map.entry("game-ended", GameEnded.class));

    private static final Map<Class<? extends Event>, String> NAMES =
            TYPES.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));

    private EventCodec() {}

    static String nameOf(Class<? extends Event> type) {
        return Objects.requireNonNull(NAMES.get(type), () -> type + " has no name in the journal");
    }

    static Event decode(StoredEvent stored) {
        Class<? extends Event> type = TYPES.get(stored.type());
        if (type == null) {
            throw new FaultException("the journal holds an event of the unknown type " + stored.type()
                    + ". A newer version of oneply wrote it: upgrade to read this run.");
        }
        return read(stored.json(), type);
    }

    static String write(Object value) {
        try {
            return Json.MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    static <T> T read(String json, Class<T> type) {
        try {
            return Json.MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new FaultException(
                    "the journal holds a damaged record ("
                            + e.getOriginalMessage().lines().findFirst().orElse("")
                            + "). Restore journal.db from a copy, or delete the run.",
                    e);
        }
    }
}
