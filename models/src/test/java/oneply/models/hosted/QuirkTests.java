package oneply.models.hosted;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuirkTests extends Rig {
    @Test
    void sglangTellsThePawnsCaptureFromTheBishops() throws Exception {
        Question.Choice move = new Question.Choice(
                "move",
                "Pick.",
                List.of(new Option("bxc3", "pawn"), new Option("Bxc3", "bishop"), new Option("Kf1", "king")));
        serve(Dialect.SGLANG)
                .answering(request -> List.of(Answer.Given.mostLikely(
                        ((Question.Choice) request.questions().get(0))
                                .options().stream()
                                        .map(option -> option.description().equals("bishop") ? 1.0 : 0.0)
                                        .toList())));
        Answer.Given answer = (Answer.Given)
                model(Map.of()).decide(Request.of("a state", move)).answers().get(0);
        assertThat(move.outcomes().get(answer.choice())).isEqualTo("Bxc3");
        assertThat(answer.provider()).containsKey("x_label_mass");
        assertThat(server.received()
                        .get(0)
                        .body()
                        .at("/questions/move/criteria")
                        .fieldNames())
                .toIterable()
                .containsExactly("bxc3", "Bxc3 (2)", "Kf1");
    }

    @Test
    void openRouterReportsItsBillAndARefusalAsA502() throws Exception {
        serve(Dialect.OPENROUTER);
        Reply answered = ask();
        assertThat(answered.usage().billedUsd()).isEqualTo(server.billedTokens() * 0.05e-6);
        assertThat(answered.version()).isEqualTo("typesafe/jev-1.13-20260917");
        server.answering(request -> List.of(new Answer.Refusal("")));
        assertThat(ask().answers()).hasSize(3).allMatch(Answer.Refusal.class::isInstance);
    }

    @Test
    void layaServeIsAskedForRoomAndNamesItsCheckpoint() throws Exception {
        serve(Dialect.LAYA_SERVE);
        Reply reply = ask();
        assertThat(reply.version()).isEqualTo("multilingual");
        assertThat(reply.answers()).allMatch(Answer.Given.class::isInstance);
        assertThat(failureOf(model(Map.of("model", "multilingal"))))
                .hasMessageContaining("comes from the checkpoint 'multilingual'");
        assertThat(model(Map.of()).fits(Request.of("x".repeat(9000), new Question.YesNo("q", "So."))))
                .isFalse();
    }

    @Test
    void layaServeIsKnownByItsAliases() throws Exception {
        serve(Dialect.LAYA_SERVE);
        for (String alias : List.of("convaiinnovations/laya-multilingual", "laya-multilingual", "ML")) {
            assertThat(model(Map.of("model", alias))
                            .decide(ModelContract.combined())
                            .version())
                    .isEqualTo("multilingual");
        }
        assertThat(failureOf(model(Map.of("model", "convaiinnovations/laya"))))
                .hasMessageContaining("comes from the checkpoint");
    }

    @Test
    void aGatewaysWrappingAndItsSpellingOfUsageAreRead() throws Exception {
        serve(Dialect.TYPESAFE).always(Behaviour.edited(reply -> {
            reply.putObject("usage").put("inputTokens", 431).put("outputTokens", 7);
            JsonNode inner = reply.deepCopy();
            reply.removeAll().put("success", true).putObject("result").set("result", inner);
        }));
        Reply reply = ask();
        assertThat(reply.usage()).isEqualTo(new Reply.Usage(431L, 7L, null));
        assertThat(reply.version()).isEqualTo("jev-1.13.0");
        assertThat(RawReplies.read(ModelContract.combined(), reply.exchange())
                        .orElseThrow()
                        .answers())
                .isEqualTo(reply.answers());
    }

    @Test
    void aQuestionThatLayaServeCutIsNotAnAnswer() throws Exception {
        serve(Dialect.LAYA_SERVE);
        Reply unwidened =
                model(Map.of("preset", "vllm", "model", "multilingual")).decide(ModelContract.combined());
        assertThat(unwidened.answers())
                .extracting(Answer.Refusal.class::isInstance)
                .containsExactly(true, false, false);
        server.always(Behaviour.edited(reply ->
                reply.withObject("/usage/options/depth").put("total", 3).put("distinct", 2)));
        assertThat(ask().answers()).extracting(Answer.Refusal.class::isInstance).containsExactly(false, false, true);
    }

    @Test
    void llamaCppsFolderIsNotStoredYetStillTellsVersionsApart() throws Exception {
        serve(Dialect.LLAMA_CPP);
        Reply reply = ask();
        assertThat(reply.version()).startsWith("openjev.gguf@");
        assertThat(reply.toString()).doesNotContain("/home/owner");
        server.servingVersion(call -> "C:\\Users\\owner\\openjev.gguf");
        Reply other = ask();
        assertThat(other.version()).startsWith("openjev.gguf@").isNotEqualTo(reply.version());
        assertThat(other.toString()).doesNotContain("owner");
    }

    @Test
    void vegaGivesSetsAndFlagsForEveryTypeOfQuestion() throws Exception {
        List<Question> questions = List.of(
                new Question.Choice(
                        "move", "Pick.", List.of(new Option("a", "1"), new Option("b", "2"), new Option("c", "3"))),
                new Question.YesNo("yes", "So."),
                new Question.Score("level", "How?", List.of("low", "middle", "high")));
        serve(Dialect.VEGAML_SERVE)
                .answering(request -> List.of(
                        Answer.Given.mostLikely(List.of(0.5, 0.1, 0.4)),
                        Answer.Given.mostLikely(List.of(0.1, 0.9)),
                        Answer.Given.mostLikely(List.of(0.0, 0.3, 0.7))));
        Reply reply = model(Map.of()).decide(new Request("a state", questions, 0.05, 7));
        assertThat(reply.answers())
                .map(a -> ((Answer.Given) a).predictionSet())
                .containsExactly(List.of(0, 2), List.of(1), List.of(1, 2));
        assertThat(reply.answers()).map(a -> ((Answer.Given) a).abstain()).containsExactly(true, false, false);
        assertThat(reply.version()).contains("vegaml=0.20.0", "engine_sha256=0f0f");

        Reply uncalibrated = model(Map.of()).decide(new Request("a state", questions, 0.0001, 7));
        assertThat(uncalibrated.answers())
                .map(a -> ((Answer.Given) a).predictionSet())
                .containsOnlyNulls();
        assertThat(server.received())
                .map(call -> call.body().get("alpha"))
                .map(JsonNode::textValue)
                .containsExactly("0.05", "0.0001");
    }

    @ParameterizedTest
    @EnumSource(names = {"TYPESAFE", "OPENAI"})
    void theReservationCoversTheBillWithoutDwarfingIt(Dialect dialect) throws Exception {
        serve(dialect);
        DecisionModel model = model(Map.of());
        for (Question question : ModelContract.combined().questions()) {
            Request request = Request.of(ModelContract.combined().state(), question);
            Forecast forecast = model.forecast(request);
            long billed = model.decide(request).usage().inputTokens();
            assertThat(forecast.mostInputTokens()).isBetween(billed, 5 * billed / 2);
        }
    }

    @Test
    void aDeclaredWindowIsKeptWithoutACall() {
        serve(Dialect.OLLAMA);
        assertThat(model(Map.of("window", 200)).fits(ModelContract.combined())).isFalse();
        assertThat(model(Map.of("window", 2048)).fits(ModelContract.combined())).isTrue();
    }
}
