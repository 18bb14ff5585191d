package oneply.store.journal;

import oneply.lab.run.Event;

/** An event as it lies in the journal. Numbers count from 1 within a run, without gaps. */
public record StoredEvent(long number, String type, String json) {
    public Event event() {
        return EventCodec.decode(this);
    }

    /** The event as one JSON object that starts with its {@code number} and {@code type}. */
    public String line() {
        String fields = json.length() > 2 ? "," + json.substring(1) : "}";
        return "{\"number\":" + number + ",\"type\":\"" + type + "\"" + fields;
    }
}
