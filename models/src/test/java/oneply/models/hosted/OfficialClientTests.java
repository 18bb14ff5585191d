package oneply.models.hosted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.errors.OpenAIInvalidDataException;
import com.openai.errors.RateLimitException;
import com.openai.models.decisions.Decision;
import com.openai.models.decisions.DecisionChoiceOption;
import com.openai.models.decisions.DecisionCreateParams;
import com.openai.models.decisions.DecisionCreateParams.PromptCacheOptions;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.ErrorReply;
import oneply.models.testing.FakeServer;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** OpenAI's own client and ours, side by side against one server. */
class OfficialClientTests extends Rig {
    private OpenAIClient official;

    @BeforeEach
    void connect() {
        official = OpenAIOkHttpClient.builder()
                .baseUrl(serve(Dialect.OPENAI).origin() + "/v1")
                .apiKey(FakeServer.KEY)
                .organization("org-1")
                .project("proj-1")
                .responseValidation(true)
                .maxRetries(0)
                .build();
    }

    @AfterEach
    void disconnect() {
        official.close();
    }

    @Test
    void bothSendTheSameRequestAndReadTheSameAnswers() throws Exception {
        Decision theirs = official.decisions().create(params());
        Reply ours = open(home, server, Map.of(), Map.of("OPENAI_ORG_ID", "org-1", "OPENAI_PROJECT_ID", "proj-1"))
                .decide(ModelContract.combined());

        List<FakeServer.Received> sent = server.received();
        assertThat(sent.get(1).body()).isEqualTo(sent.get(0).body());
        assertThat(sent.get(1).path()).isEqualTo(sent.get(0).path());
        for (String header : List.of("Authorization", "OpenAI-Organization", "OpenAI-Project")) {
            assertThat(sent.get(1).headers().get(header))
                    .isNotEmpty()
                    .isEqualTo(sent.get(0).headers().get(header));
        }
        Decision.Answer.Choice move = theirs.answers().get(0).asChoice();
        assertThat(given(ours, 0).probabilities())
                .isEqualTo(move.probabilities().stream()
                        .map(Decision.Answer.Choice.Probability::probability)
                        .toList());
        assertThat(ModelContract.combined()
                        .questions()
                        .get(0)
                        .outcomes()
                        .get(given(ours, 0).choice()))
                .isEqualTo(move.choice().asString());
        assertThat(given(ours, 1).probabilities().get(Question.YesNo.YES))
                .isEqualTo(theirs.answers().get(1).asPredicate().probability());
        assertThat(given(ours, 2).probabilities())
                .isEqualTo(theirs.answers().get(2).asScore().probabilities().stream()
                        .map(Decision.Answer.Score.Probability::probability)
                        .toList());
        assertThat(ours.version()).isEqualTo(theirs.model());
        assertThat(ours.usage().inputTokens()).isEqualTo(theirs.usage().inputTokens());
    }

    @Test
    void bothSeeARefusalBesideOtherAnswers() throws Exception {
        server.answering(request -> List.of(
                FakeServer.arbitrary(request).get(0),
                new Answer.Refusal(""),
                FakeServer.arbitrary(request).get(2)));
        assertThat(official.decisions().create(params()).answers())
                .extracting(Decision.Answer::isRefusal)
                .containsExactly(false, true, false);
        assertThat(ask().answers()).extracting(Answer.Refusal.class::isInstance).containsExactly(false, true, false);
    }

    @Test
    void theOfficialClientReadsTheFakesErrorsAndWouldNoticeABadReply() {
        server.always(ErrorReply.OPENAI_CREDIT);
        assertThatThrownBy(() -> official.decisions().create(params()))
                .isInstanceOfSatisfying(
                        RateLimitException.class, e -> assertThat(e.code()).contains("credit_balance_exhausted"));
        server.always(Behaviour.edited(reply -> reply.remove("usage")));
        assertThatThrownBy(() -> official.decisions().create(params())).isInstanceOf(OpenAIInvalidDataException.class);
    }

    private static Answer.Given given(Reply reply, int index) {
        return (Answer.Given) reply.answers().get(index);
    }

    private static DecisionCreateParams params() {
        Request request = ModelContract.combined();
        Question.Choice move = (Question.Choice) request.questions().get(0);
        var choice =
                DecisionCreateParams.Question.Choice.builder().name(move.name()).instructions(move.instructions());
        move.options()
                .forEach(o -> choice.addChoice(DecisionChoiceOption.builder()
                        .value(o.key())
                        .description(o.description())
                        .build()));
        var score = DecisionCreateParams.Question.Score.builder()
                .name("depth")
                .instructions(Questions.DEPTH.instructions());
        Questions.DEPTH
                .levels()
                .forEach(level -> score.addLevel(DecisionCreateParams.Question.Score.Level.builder()
                        .label(level)
                        .build()));
        return DecisionCreateParams.builder()
                .model("gpt-6-luna")
                .input(request.state())
                .promptCacheOptions(PromptCacheOptions.builder()
                        .mode(PromptCacheOptions.Mode.EXPLICIT)
                        .build())
                .addQuestion(choice.build())
                .addQuestion(DecisionCreateParams.Question.Predicate.builder()
                        .name("mate1")
                        .instructions(Questions.MATE1.instructions())
                        .build())
                .addQuestion(score.build())
                .build();
    }
}
