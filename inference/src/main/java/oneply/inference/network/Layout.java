package oneply.inference.network;

import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.Question;

/** How a model's makers lay a question out. Where their code would cut something, the row has an overflow instead. */
public interface Layout {
    Tokenizer tokenizer();

    Row lay(String state, Question question);
}
