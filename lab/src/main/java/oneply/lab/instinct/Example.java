package oneply.lab.instinct;

import java.util.List;

/** The moves offered in one position, with what the network should say of each. */
record Example(List<Row> rows) {
    /**
     * One offered move.
     *
     * @param best whether it is one of the moves to choose. An example with none teaches only the other outputs.
     * @param truths a bit for each yes-or-no output, which follow the choice's score
     */
    @SuppressWarnings("ArrayRecordComponent") // Millions are held, and none is compared.
    record Row(short[] features, boolean best, int truths) {}
}
