package oneply.lab.run;

/** A run came to rest, having spent this much since it first began. */
public record Ended(Outcome outcome, Spend spend) implements Event {}
