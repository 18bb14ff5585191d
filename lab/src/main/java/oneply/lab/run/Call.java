package oneply.lab.run;

import oneply.lab.decision.Request;

/** A call that a unit is still to make. {@code step} names it within the unit. */
public record Call(long unit, String step, Request request) {}
