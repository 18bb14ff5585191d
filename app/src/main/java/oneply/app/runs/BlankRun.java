package oneply.app.runs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.app.report.Prose;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.prompt.PromptedModel;
import oneply.lab.run.Answered;
import oneply.lab.run.Attempted;
import oneply.lab.run.Ended;
import oneply.lab.run.Event;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.Progress;
import oneply.lab.run.RetryPolicy;
import oneply.lab.run.RunContext;
import oneply.lab.run.Started;
import oneply.lab.run.Status;
import oneply.lab.run.StopSignal;
import oneply.models.hosted.RecordedAnswers;
import oneply.store.Json;
import oneply.store.questions.AnswerFile;
import oneply.store.questions.QuestionRow;
import org.jspecify.annotations.Nullable;

/**
 * A run that was carried out in memory, with its answers left blank. It gives the very questions of the real run, to
 * be answered elsewhere, and becomes a run when their answers are filled in.
 */
public final class BlankRun {
    private static final int LONGEST_NAME = 100;

    private final RunPlan plan;
    private final List<Event> events;
    private final List<QuestionRow> rows;

    /** Has no limits, so it is asked what any model without them is. */
    private record Blank(ModelDeclaration declaration) implements DecisionModel {
        @Override
        public Reply decide(Request request) {
            return unmeasured(Collections.nCopies(request.questions().size(), Answer.notAsked()));
        }
    }

    private BlankRun(RunPlan plan, List<Event> events, List<QuestionRow> rows) {
        this.plan = plan;
        this.events = events;
        this.rows = rows;
    }

    /** The request's own model is never opened. {@code name} is what the answers will go by. */
    public static <R extends Record, S> BlankRun of(
            RunKind<R, S, ?> kind, R request, String name, @Nullable Prompt prompt, Progress progress) {
        Questioning<R, S> questioning = kind.questioning().orElseThrow();
        DecisionModel blank = PromptedModel.of(new Blank(recorded(name)), prompt);
        MemoryLog log = new MemoryLog();
        try (RunPlan plan = questioning.through().apply(named -> blank).plan(request)) {
            Outcome outcome = new RunContext(
                            log,
                            new Limits(plan.concurrency(), null, null),
                            new StopSignal(),
                            progress,
                            RetryPolicy.DEFAULT)
                    .execute(plan.experiment());
            if (outcome.status() != Status.FINISHED) {
                throw new FaultException("cannot make the questions: " + outcome.message());
            }
            List<Event> events = log.events().stream()
                    .filter(event ->
                            !(event instanceof Started || event instanceof Attempted || event instanceof Ended))
                    .sorted(Comparator.comparingLong(Event::unit))
                    .toList();
            return new BlankRun(
                    plan, events, questioning.asRead(kind.settingsType().cast(plan.settings()), log));
        }
    }

    /** How many rows its question file has. */
    public long size() {
        return labelled().size();
    }

    public void writeQuestions(Writer out) throws IOException {
        for (QuestionRow row : labelled()) {
            out.append(row.line()).append('\n');
        }
    }

    /** The run with these answers, which calls nothing. Refuses a file that does not answer exactly its questions. */
    public RunPlan answeredBy(AnswerFile file) {
        file.requireRows(
                labelled().stream().map(QuestionRow::id).toList(),
                rows.stream().map(QuestionRow::id).collect(Collectors.toSet()));
        Map<Long, Iterator<Answer>> answers = new HashMap<>();
        List<String> faults = new ArrayList<>();
        for (QuestionRow row : rows) {
            AnswerFile.Row given =
                    file.row(row.id()).orElseGet(() -> new AnswerFile.Row(0, Json.MAPPER.createObjectNode(), null));
            try {
                answers.put(row.unit(), answers(row, given).iterator());
            } catch (BadInputException e) {
                faults.add(file.at(given.line(), "in the row \"" + row.id() + "\", " + e.getMessage()));
            }
        }
        AnswerFile.refuse(faults);
        return new RunPlan(plan.kind(), plan.settings(), context -> fillIn(answers, context), List.of(), 1, () -> {});
    }

    private Outcome fillIn(Map<Long, Iterator<Answer>> answers, RunContext context) {
        for (Event event : events) {
            if (event instanceof Answered blank) {
                Iterator<Answer> ofUnit = requireNonNull(answers.get(blank.unit()));
                context.caller()
                        .takeRecorded(
                                blank.unit(),
                                blank.step(),
                                blank.model(),
                                unmeasured(blank.reply().answers().stream()
                                        .map(each -> ofUnit.next())
                                        .toList()));
            } else {
                context.log().stage(event);
            }
        }
        return Outcome.COMPLETED;
    }

    /** A question without a right answer is in no question file, so its answer may be absent. */
    private static List<Answer> answers(QuestionRow row, AnswerFile.Row given) {
        if (given.state() != null && !given.state().equals(row.state())) {
            throw new BadInputException(
                    "\"state\" is not this run's. Give the same flags as when the questions were exported");
        }
        given.answers().fieldNames().forEachRemaining(name -> {
            if (row.questions().stream().noneMatch(question -> question.name().equals(name))) {
                throw new BadInputException("there is an answer to '" + name + "', which this run does not ask");
            }
        });
        return IntStream.range(0, row.questions().size())
                .mapToObj(i -> row.expected().get(i).isEmpty()
                                && !given.answers().has(row.questions().get(i).name())
                        ? Answer.notAsked()
                        : RecordedAnswers.read(row.questions().get(i), given.answers()))
                .toList();
    }

    private List<QuestionRow> labelled() {
        return rows.stream().filter(QuestionRow::labelled).toList();
    }

    private static Reply unmeasured(List<Answer> answers) {
        return new Reply(answers, null, Reply.Usage.UNKNOWN, null);
    }

    private static ModelDeclaration recorded(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || !name.equals(Prose.plain(name))) {
            throw BadInputException.inSetting(
                    "model", "must be a name on one line, of 1 to " + LONGEST_NAME + " characters");
        }
        return new ModelDeclaration(
                name,
                ModelDeclaration.Kind.RECORDED,
                "Answers read from a file",
                "recorded elsewhere",
                "unstated",
                null,
                ModelDeclaration.NO_OPTION_LIMIT,
                null,
                null,
                List.of(),
                Set.of(),
                "These answers were recorded elsewhere. oneply did not see them given, so it cannot tell whether the model saw"
                        + " the right answers, and knows neither latency nor cost.");
    }
}
