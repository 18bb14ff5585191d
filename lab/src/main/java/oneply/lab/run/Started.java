package oneply.lab.run;

/** A run began, or was resumed, under these limits. */
public record Started(Limits limits) implements Event {}
