package oneply.models.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** A model behind an HTTP server. Nothing that leaves it holds a key or the server's address. */
public final class HostedModel implements DecisionModel {
    static final String REFUSED = "the model refused to answer";

    private final Requests requests;
    private final Endpoint endpoint;
    private final Codec codec;
    private final Scrubber scrubber;
    private final Transport transport;
    private final Failures failures;

    public HostedModel(ModelDeclaration declaration, Endpoint endpoint, Credentials credentials, Clock clock) {
        this.requests = new Requests(declaration, endpoint);
        this.endpoint = endpoint;
        this.codec = endpoint.format().codec();
        this.scrubber = new Scrubber(credentials.secrets(), endpoint.url());
        this.transport = new Transport(endpoint, credentials, scrubber);
        this.failures = new Failures(endpoint, scrubber, clock);
    }

    /** The same model for a dry run: it needs no key and cannot call. */
    public static DecisionModel preview(ModelDeclaration declaration, Endpoint endpoint) {
        return new HostedPreview(new Requests(declaration, endpoint));
    }

    /** Why the server takes no connection now. It needs no key, and sends nothing. */
    public static Optional<String> outage(Endpoint endpoint) {
        return Transport.outage(endpoint.url());
    }

    @Override
    public ModelDeclaration declaration() {
        return requests.declaration();
    }

    @Override
    public boolean fits(Request request) {
        return requests.fits(request);
    }

    @Override
    public Forecast forecast(Request request) {
        return requests.forecast(request);
    }

    @Override
    public Reply decide(Request request) throws CallFailure, InterruptedException {
        if (endpoint.format() == Format.CHAT && request.questions().size() != 1) {
            throw Failures.oneQuestionOnly();
        }
        Request sent = requests.asSent(request);
        String body = requests.body(sent).toString();
        HttpReply response = transport.post(body);
        if (response.statusCode() / 100 == 2) {
            return read(sent, body, response);
        }
        ErrorBody error = ErrorBody.of(response.body());
        // System One has no refusal, so OpenRouter reports one as a gateway error, for the whole call.
        if (response.statusCode() == 502 && error.mentions("refused to answer")) {
            List<Answer> refusals = Collections.nCopies(request.questions().size(), new Answer.Refusal(REFUSED));
            return new Reply(refusals, null, Reply.Usage.UNKNOWN, exchange(body, response, Json.object()));
        }
        throw failures.of(response, error);
    }

    private Reply read(Request sent, String body, HttpReply response) throws CallFailure {
        JsonNode reply = Json.read(response.body())
                .map(Json::unwrapped)
                .orElseThrow(() -> new CallFailure(
                        CallFailure.Kind.TRANSIENT,
                        "The reply is not valid JSON. If that lasts, check the model's address.",
                        true,
                        null));
        try {
            if (endpoint.has(Quirk.LAYA_BUDGETS)) {
                LayaBudgets.requireCheckpoint(endpoint.modelId(), reply);
            }
            return new Reply(codec.answers(sent, reply), version(reply), usage(reply), exchange(body, response, reply));
        } catch (BadReplyException e) {
            throw failures.of(e);
        }
    }

    private @Nullable String version(JsonNode reply) {
        String version = codec.version(reply);
        return version == null ? null : scrubber.quote(ModelNames.withoutPath(version));
    }

    private Reply.Usage usage(JsonNode reply) {
        Reply.Usage usage = codec.usage(reply);
        JsonNode cost = reply.path("usage").path("cost");
        return endpoint.has(Quirk.REPORTS_COST)
                        && cost.isNumber()
                        && cost.asDouble() >= 0
                        && Double.isFinite(cost.asDouble())
                ? new Reply.Usage(usage.inputTokens(), usage.outputTokens(), cost.asDouble())
                : usage;
    }

    private Reply.Exchange exchange(String body, HttpReply response, JsonNode reply) {
        String request = endpoint.modelId() == null ? body : ModelNames.withoutPathIn(body, endpoint.modelId());
        String text = response.body();
        for (String name : List.of("/model", "/routing/repo", "/audit/reader")) {
            text = ModelNames.withoutPathIn(text, reply.at(name).asText());
        }
        String id = Stream.of("X-Request-Id", "X-Typesafe-Request-Id")
                .flatMap(header -> response.headers().firstValue(header).stream())
                .findFirst()
                .orElse(Json.text(reply.path("id")));
        return new Reply.Exchange(request, scrubber.scrub(text), id == null ? null : scrubber.quote(id));
    }
}
