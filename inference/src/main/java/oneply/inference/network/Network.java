package oneply.inference.network;

import oneply.lab.decision.Answer;

/** Loaded weights. One thread at a time may use them. */
public interface Network extends AutoCloseable {
    /** One pass over a row that has no overflow. */
    Answer.Given answer(Row row, double alpha);

    @Override
    void close();
}
