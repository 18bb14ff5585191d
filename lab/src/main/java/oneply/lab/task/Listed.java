package oneply.lab.task;

import oneply.lab.run.Event;

/** An item that the run will ask. All are listed before the first call, so a run resumes without its file. */
public record Listed(long unit, Item item) implements Event {}
