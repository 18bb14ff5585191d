package oneply.lab.sets;

import java.util.List;

/**
 * A named list of positions, all labelled to one horizon.
 *
 * @param sha256 the hash of the set's JSON Lines, which identifies its content
 * @param generated whether the positions come from self-play rather than from a file
 * @param note what a reader of results must know about how they were chosen; empty if nothing
 */
public record PositionSet(
        String name,
        String sha256,
        int horizon,
        String source,
        String licence,
        boolean generated,
        String note,
        List<LabelledPosition> positions) {
    public PositionSet {
        positions = List.copyOf(positions);
    }

    /** A set without a note. */
    public PositionSet(
            String name,
            String sha256,
            int horizon,
            String source,
            String licence,
            boolean generated,
            List<LabelledPosition> positions) {
        this(name, sha256, horizon, source, licence, generated, "", positions);
    }

    /** Equal for positions of one game: imports and generators end an id with the ply, after the name of the game. */
    public static String gameOf(String positionId) {
        return positionId.replaceFirst("-ply\\d+$", "");
    }
}
