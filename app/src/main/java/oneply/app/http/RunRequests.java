package oneply.app.http;

import oneply.app.kinds.bench.BenchRequest;
import oneply.app.kinds.game.GameRequest;
import oneply.app.kinds.game.GameTerms;
import oneply.app.kinds.probe.ProbeRequest;
import oneply.app.kinds.rating.RatingRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.server.background.RemoteControl;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.OnExclusion;
import oneply.lab.play.OnRefusal;
import oneply.lab.probe.Arm;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;

/** Reads a run's flags from the fields of a request. None of them names a file, a command or an address. */
final class RunRequests {
    enum Kind {
        BENCHMARK,
        GAME,
        RATING,
        PROBE
    }

    private RunRequests() {}

    static Kind kind(Fields body) {
        Kind kind = body.oneOf("kind", Kind.class);
        if (kind == null) {
            throw new BadInputException("the field kind is missing: it is benchmark, game, rating or probe");
        }
        return kind;
    }

    static BenchRequest benchmark(Fields body) {
        return new BenchRequest(
                body.required("model"),
                body.texts("set"),
                body.integer("limit"),
                body.integerOrText("options"),
                body.oneOf("distractors", Distractors.class),
                body.oneOf("order", OptionOrder.class),
                body.oneOf("format", StateFormat.class),
                body.oneOf("questions", QuestionMode.class),
                body.number("alpha"),
                body.number("abstain_floor"),
                body.whole("seed"));
    }

    static ProbeRequest probe(Fields body) {
        return new ProbeRequest(
                body.required("model"),
                body.texts("set"),
                body.integer("limit"),
                body.someOf("arms", Arm.class),
                body.integerOrText("options"),
                body.oneOf("distractors", Distractors.class),
                body.oneOf("format", StateFormat.class),
                body.oneOf("other_format", StateFormat.class),
                body.oneOf("questions", QuestionMode.class),
                body.whole("seed"));
    }

    static GameRequest game(Fields body) {
        return new GameRequest(body.required("white"), body.required("black"), body.text("fen"), terms(body));
    }

    static RatingRequest rating(Fields body) {
        return new RatingRequest(
                body.required("model"),
                body.text("reference"),
                body.number("target"),
                body.integer("max_games"),
                body.oneOf("on_exclusion", OnExclusion.class),
                null,
                terms(body));
    }

    static LimitsRequest limits(Fields body) {
        return new LimitsRequest(body.integer("concurrency"), body.whole("max_calls"), body.number("max_cost"));
    }

    static RemoteControl.State pace(Fields body) {
        long asFlag = body.within("delay", 0, RemoteControl.LONGEST_DELAY_MS, 0);
        return new RemoteControl.State(
                body.flag("paused"), (int) body.within("delay_ms", 0, RemoteControl.LONGEST_DELAY_MS, asFlag));
    }

    private static GameTerms terms(Fields body) {
        return new GameTerms(
                body.oneOf("format", StateFormat.class),
                body.truth("mate_questions"),
                body.oneOf("questions", QuestionMode.class),
                body.number("alpha"),
                body.oneOf("on_refusal", OnRefusal.class),
                body.whole("seed"));
    }
}
