package oneply.models.hosted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplyCheckTests extends Rig {
    private static final Request THREE = Request.of(
            "a state",
            new Question.Choice(
                    "q", "Pick.", List.of(new Option("a", "1"), new Option("b", "2"), new Option("c", "3"))));

    @Test
    void keepsRawAndNormalisedValuesOfARoundedShuffledReply() throws Exception {
        Answer.Given answer = (Answer.Given)
                choice("'choice': 'b', 'confidence': 0.63, 'probabilities': {'c': 0, 'b': 0.74, 'a': 0.25}")
                        .answers()
                        .get(0);
        assertThat(answer.raw()).containsExactly(0.25, 0.74, 0.0);
        assertThat(answer.probabilities()).containsExactly(0.25 / 0.99, 0.74 / 0.99, 0.0);
        assertThat(answer.provider()).containsExactly(Map.entry("confidence", 0.63));
        assertThat(answer.choice()).isOne();
    }

    @Test
    void playsAChoiceThatIsNotTheMostLikely() throws Exception {
        Reply reply = choice("'choice': 'c', 'probabilities': {'a': 0.4, 'b': 0.4, 'c': 0.2}");
        Answer.Given answer = (Answer.Given) reply.answers().get(0);
        assertThat(answer.choice()).isEqualTo(2);
        assertThat(answer.choseMostLikely()).isFalse();
        assertThat(reply.usage())
                .as("counts that are null or negative are unknown")
                .isEqualTo(Reply.Usage.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'choice': 'd', 'probabilities': {'a': 1, 'b': 0, 'c': 0}            | which was not offered
            'choice': 'A', 'probabilities': {'a': 1, 'b': 0, 'c': 0}            | which was not offered
            'probabilities': {'a': 1, 'b': 0, 'c': 0}                           | has no "choice"
            'choice': 'a', 'probabilities': {'a': 1, 'b': 0}                    | no probability for "c" in "probabilities"
            'choice': 'a', 'probabilities': {'a': 1, 'b': 0, 'c': 0, 'd': 0}    | option that was not offered
            'choice': 'a', 'probabilities': {'a': 1.01, 'b': 0, 'c': 0}         | 1.01 for a probability
            'choice': 'a', 'probabilities': {'a': 1, 'b': 0.1, 'c': -0.1}       | -0.1 for a probability
            'choice': 'a', 'probabilities': {'a': '1', 'b': 0, 'c': 0}          | for a probability
            'choice': 'a', 'probabilities': {'a': 1, 'b': null, 'c': 0}         | null for a probability
            'choice': 'a', 'probabilities': {'a': 1e999, 'b': 0, 'c': 0}        | for a probability
            'choice': 'a', 'probabilities': {'a': 0, 'b': 0, 'c': 0}            | total 0.0000
            'choice': 'a', 'probabilities': {'a': 0.5, 'b': 0.47, 'c': 0}       | total 0.9700
            'choice': 'a', 'probabilities': {'a': 0.5, 'b': 0.53, 'c': 0}       | total 1.0300
            'choice': 'a', 'probabilities': [1, 0, 0]                           | needs "probabilities", an object with a number for each of ["a","b","c"]
            """)
    void aReplyThatBreaksTheContractIsAFailedCall(String fields, String cause) {
        assertThatThrownBy(() -> choice(fields))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(CallFailure.class, failure -> {
                    assertThat(failure.kind()).isEqualTo(CallFailure.Kind.PERMANENT);
                    assertThat(failure.mayBeBilled()).isTrue();
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            TYPESAFE     | {'nonsense': 1}                                         | in the object "answers", under "q"
            TYPESAFE     | null                                                    | is missing
            TYPESAFE     | {'answers': {'q': {'type': 'noul', 'noul': 1}}}         | needs "type": "choice"
            TYPESAFE     | {'answers': {}, 'answers': {}}                          | not valid JSON
            OPENAI       | {'answers': []}                                         | one answer for each question
            OPENAI       | {'answers': [{'type': 'refusal', 'name': 'other'}]}     | "name" of another question
            OPENAI       | {'answers': [{'type': 'choice', 'probabilities': [{'value': 'a', 'probability': 1}, {'value': 'a', 'probability': 0}]}]} | twice
            VEGAML_SERVE | {'answers': {'q': {'choice': 'a', 'probs': {'a': 1, 'b': 0, 'c': 0}}}} | needs "abstain"
            VEGAML_SERVE | {'answers': {'q': {'choice': 'a', 'probs': {'a': 1, 'b': 0, 'c': 0}, 'abstain': true, 'prediction_set': ['z']}}} | "prediction_set"
            """)
    void soIsOneOfTheWrongShape(Dialect dialect, String body, String cause) {
        assertThatThrownBy(() -> reply(dialect, body))
                .isInstanceOf(CallFailure.class)
                .hasMessageContaining(cause);
    }

    private Reply choice(String fields) throws Exception {
        return reply(
                Dialect.TYPESAFE,
                "{'model': 'jev-1', 'usage': {'input_tokens': -5, 'output_tokens': null}, 'answers': {'q': {'type': 'choice', "
                        + fields + "}}}");
    }

    private Reply reply(Dialect dialect, String body) throws Exception {
        serve(dialect).always(Behaviour.status(200, body.replace('\'', '"')));
        return model(Map.of()).decide(THREE);
    }
}
