package oneply.models.hosted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.LabelPrompt;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.decision.Unlisted;
import oneply.models.catalogue.Catalogue;
import oneply.models.catalogue.HostedKind;
import oneply.models.catalogue.ModelEntry;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatTests extends Rig {
    private static final Request FOUR = Request.of(
            "a state",
            new Question.Choice(
                    "q",
                    "Pick.",
                    List.of(
                            new Option("bxc3", "1"),
                            new Option("Bxc3", "2"),
                            new Option("c", "3"),
                            new Option("d", "4"))));

    @BeforeEach
    void start() {
        serve(Dialect.CHAT);
    }

    @Test
    void asksOneMessageForOneTokenWithThinkingOff() throws Exception {
        Reply reply = model(Map.of("preset", "sglang", "top_logprobs", 7)).decide(FOUR);
        assertThat(server.received().get(0).body()).isEqualTo(json("""
                {'model': 'some-model', 'logprobs': true, 'top_logprobs': 7, 'max_tokens': 1, 'temperature': 1,
                 'top_p': 1, 'chat_template_kwargs': {'enable_thinking': false}, 'messages': [{'role': 'user', 'content':
                 'a state\\n\\nQuestion: Pick.\\nA: bxc3 - 1\\nB: Bxc3 - 2\\nC: c - 3\\nD: d - 4\\nAnswer with the letter of one option only.'}]}
                """));
        assertThat(reply.usage()).isEqualTo(new Reply.Usage(server.billedTokens(), 1L, null));
    }

    @Test
    void dividesTheLabelsByTheirMassWhateverTokenWasDrawn() throws Exception {
        Answer.Given answer = (Answer.Given) listing(FOUR, "The=.5,B=.2,A=.1,C=.06,D=.04, B=.01,b=.01");
        assertProbabilities(answer, .25, .5, .15, .1);
        assertThat(answer.choice()).isOne();
        assertThat(answer.provider().get(LabelPrompt.LABEL_MASS)).isCloseTo(.4, within(1e-9));
        assertThat(answer.provider()).containsEntry(Unlisted.COUNT, 0.0).doesNotContainKey(Unlisted.BOUND);
    }

    @Test
    void anUnlistedLabelIsAtMostTheLeastListed() throws Exception {
        Answer.Given answer = (Answer.Given) listing(FOUR, "B=.4,A=.2,The=.1");
        assertProbabilities(answer, .25, .5, .125, .125);
        assertThat(answer.provider()).containsEntry(Unlisted.COUNT, 2.0);
        assertThat(answer.provider().get(Unlisted.BOUND)).isCloseTo(.1, within(1e-9));
        assertThat(answer.provider().get(LabelPrompt.LABEL_MASS)).isCloseTo(.6, within(1e-9));
    }

    @Test
    void unlistedLabelsHoldNoMoreThanIsLeft() throws Exception {
        assertProbabilities((Answer.Given) listing(FOUR, "B=.6,A=.36"), .36, .6, .02, .02);
    }

    @Test
    void anUnlistedLabelNeverTiesWithAListedOne() throws Exception {
        Answer.Given answer = (Answer.Given) listing(FOUR, "The=.3,C=.1");
        assertThat(answer.choice()).isEqualTo(2);
        assertThat(answer.probabilities()).containsOnlyOnce(answer.confidence());
    }

    @Test
    void poolsSpellingsAndReadsATokenizerThatPutsASpaceFirst() throws Exception {
        Request yesNo = Request.of("a state", new Question.YesNo("q", "So."));
        assertProbabilities((Answer.Given) listing(yesNo, "Yes=.5,No=.2,yes=.1"), .25, .75);
        assertProbabilities((Answer.Given) listing(yesNo, " yes=.6, no=.2,no=.01"), .25, .75);
    }

    @Test
    void noLabelIsARefusal() throws Exception {
        assertThat(listing(FOUR, "The=.6,I=.2,E=.1")).isInstanceOf(Answer.Refusal.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N=.7,e=.2,d=.05,A=.001     | refused
            B=.6,Q=.3,C=.01            | refused
            e=.8,N=.1,A=.001           | refused
            N=.97,Nf=.02,A=.000001     | refused
            B=.9999,Q=.00001           | a3
            B=.9,b=.05                 | a3
            N=.7,A=.1,C=.1,e=.05       | h4
            N=.9,h=.09,A=.001          | h4
            N=.9,The=.05               | h4
            C=.5,e=.4                  | e4
            """)
    void aLetterThatBeginsAMoveIsNotTakenForALabel(String tokens, String read) throws Exception {
        List<String> moves = List.of("Nf3 a3 e4 d4 Bc4 Qh5 a4 b3 b4 c3 c4 g3 h3 h4".split(" "));
        Question question = new Question.Choice(
                "move",
                "Pick.",
                moves.stream().map(move -> new Option(move, "")).toList());

        Answer answer = listing(Request.of("a state", question), tokens);

        assertThat(answer instanceof Answer.Given given ? moves.get(given.choice()) : "refused")
                .isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'message': {'content': 'A'}, 'logprobs': null                                   | no probabilities to read | PERMANENT
            'logprobs': {'content': [{'token': 'A', 'logprob': 0, 'top_logprobs': []}]}     | no probabilities to read | PERMANENT
            'message': {'content': '\\ufffd'}                                               | no probabilities to read | TRANSIENT
            'message': {'content': '', 'reasoning': 'Okay'}                                 | starts by thinking       | PERMANENT
            'message': {'content': null, 'reasoning_content': 'Okay'}                       | starts by thinking       | PERMANENT
            'message': {'content': '<think>'}                                               | starts by thinking       | PERMANENT
            'logprobs': {'content': [{'top_probs': [{'token': 'A', 'prob': 1}]}]}           | after sampling           | PERMANENT
            'logprobs': {'content': [{'top_logprobs': [{'token': 'A', 'logprob': 0}, {'token': 'B', 'logprob': -9999}]}]} | after sampling | PERMANENT
            'logprobs': {'content': [{'top_logprobs': [{'token': 'A', 'logprob': 0}]}]}     | only one token           | PERMANENT
            'logprobs': {'content': [{'top_logprobs': [{'token': 'A', 'logprob': 0.7}, {'token': 'B', 'logprob': 0.3}]}]} | more than 1 | PERMANENT
            'logprobs': {'content': [{'top_logprobs': [{'token': 'A'}, {'token': 'B'}]}]}   | a number in "logprob"    | PERMANENT
            """)
    void aReplyWithoutTheModelsOwnProbabilitiesIsAnError(String choice, String cause, CallFailure.Kind kind) {
        server.always(
                Behaviour.status(200, json("{'choices': [{" + choice + "}]}").toString()));
        CallFailure failure =
                catchThrowableOfType(CallFailure.class, () -> model(Map.of()).decide(FOUR));
        assertThat(failure).hasMessageContaining(cause);
        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure.mayBeBilled()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"<think>", "[THINK]", "<|channel|>", "<seed:think>"})
    void thinkingIsAnErrorEvenWithLabelsInTheList(String token) {
        assertThatThrownBy(() -> listing(FOUR, token + "=.9,A=.05,B=.01")).hasMessageContaining("starts by thinking");
    }

    @Test
    void aLowerCapOnTheListNamesTheFlag() {
        server.always(Behaviour.status(400, "{\"error\": {\"message\": \"top_logprobs must be at most 5\"}}"));
        assertThatThrownBy(() -> model(Map.of()).decide(FOUR)).hasMessageContainingAll("at most 5", "--top-logprobs");
    }

    @Test
    void aStoredExchangeGivesTheSameAnswer() throws Exception {
        Reply reply = model(Map.of("top_logprobs", 3)).decide(FOUR);
        assertThat(RawReplies.read(FOUR, reply.exchange()).orElseThrow().answers())
                .isEqualTo(reply.answers());
        assertThat(RawReplies.read(Request.of("another", FOUR.questions().get(0)), reply.exchange()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "url, http://box:8000, http://box:8000/v1/chat/completions",
        "url, http://box:8000/v1/, http://box:8000/v1/chat/completions",
        "url, http://box:8000/own/route, http://box:8000/own/route",
        "preset, ollama, http://localhost:11434/v1/chat/completions",
        "preset, openrouter, https://openrouter.ai/api/v1/chat/completions"
    })
    void findsTheRoute(String field, String value, String route) {
        assertThat(declared(Map.of(field, value)).location()).contains(route);
    }

    @Test
    void eachServerGetsItsOwnSwitchesAndANullLeavesOneOut() {
        assertThat(previewed(Map.of("url", "https://api.openai.com/v1", "model", "gpt-6-luna")))
                .contains("\"top_logprobs\":5", "\"reasoning_effort\":\"none\"", "\"max_completion_tokens\":16")
                .doesNotContain("temperature", "max_tokens", "chat_template_kwargs");
        assertThat(previewed(Map.of("preset", "ollama"))).contains("\"reasoning_effort\":\"none\"");
        assertThat(previewed(Map.of("preset", "openrouter"))).contains("\"require_parameters\":true");
        assertThat(previewed(Map.of("preset", "vllm", "extra", json("{'chat_template_kwargs': null}"))))
                .doesNotContain("chat_template_kwargs");
    }

    @Test
    void settingsThatWouldBeMisreadAreRefused() {
        assertThat(declared(Map.of("preset", "sglang")).declaration().optionLimit())
                .isEqualTo(26);
        assertThatThrownBy(() -> declared(Map.of("preset", "vllm", "option_limit", 27)))
                .hasMessageContaining("two tokens");
        assertThatThrownBy(() -> declared(Map.of("preset", "vllm", "extra", Map.of("temperature", 0.2))))
                .hasMessageContaining("changes the logprobs");
        assertThatThrownBy(() -> declared(Map.of("preset", "laya-serve"))).hasMessageContaining("not a chat server");
    }

    /** The answer when the server lists these tokens, each with its probability. */
    private Answer listing(Request request, String tokens) throws Exception {
        server.always(Behaviour.edited(reply -> {
            ArrayNode list = ((ArrayNode) reply.at("/choices/0/logprobs/content/0/top_logprobs")).removeAll();
            for (String token : tokens.split(",", -1)) {
                String[] parts = token.split("=", -1);
                list.addObject().put("token", parts[0]).put("logprob", Math.log(Double.parseDouble(parts[1])));
            }
        }));
        return model(Map.of()).decide(request).answers().get(0);
    }

    /** A declaration that is never opened, so nothing is sent to its address. */
    private ModelEntry declared(Map<String, ?> more) {
        Map<String, Object> fields = new HashMap<>(Map.of("format", "chat", "model", "m"));
        fields.putAll(more);
        return new Catalogue(
                        home.resolve("models.json"), List.of(), List.of(new HostedKind(Map.of(), Clock.systemUTC())))
                .add("other", fields, true);
    }

    private String previewed(Map<String, ?> fields) {
        return declared(fields).preview().forecast(FOUR).body();
    }

    private static JsonNode json(String text) {
        return Json.read(text.replace('\'', '"')).orElseThrow();
    }

    private static void assertProbabilities(Answer.Given answer, double... expected) {
        assertThat(answer.probabilities().stream().mapToDouble(p -> p).toArray())
                .containsExactly(expected, within(1e-6));
    }
}
