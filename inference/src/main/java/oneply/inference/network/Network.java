package oneply.inference.network;

import oneply.lab.decision.Answer;

/** Loaded weights. Passes may overlap each other, but not closing. */
public interface Network extends AutoCloseable {
    /** One pass over a row that has no overflow. */
    Answer.Given answer(Row row, double alpha);

    @Override
    void close();
}
