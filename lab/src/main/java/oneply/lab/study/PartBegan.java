package oneply.lab.study;

import oneply.lab.run.Event;

/**
 * A study began or resumed a run. It is committed before the run's first call.
 *
 * @param before what the run had used by then
 */
public record PartBegan(long unit, String run, Bill before) implements Event {}
