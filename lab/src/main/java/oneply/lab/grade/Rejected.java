package oneply.lab.grade;

import oneply.lab.run.Event;

/** The engine would not score a position, so the model was not asked about it. */
public record Rejected(long unit, String set, String id, String fen) implements Event {}
