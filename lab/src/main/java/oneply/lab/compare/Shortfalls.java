package oneply.lab.compare;

import java.util.List;

/** A comparison, read for how far the second run of each pairing falls behind the first. */
public interface Shortfalls {
    /**
     * In one group, whatever the measure and whichever way it counts.
     *
     * @param points below zero where the second run is the better
     * @param most the upper end of their interval
     */
    record Shortfall(String group, double points, double most, boolean separable) {}

    List<Shortfall> shortfalls();

    /** The answers of a first run that pair with none of the second's, over all pairings. */
    int unpaired();
}
