package oneply.lab.compare;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Question;
import oneply.lab.prompt.StateFormat;
import oneply.lab.skills.AnsweredPair;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.task.Marked;
import oneply.lab.task.QuizSettings;
import oneply.lab.task.Responses;
import org.jspecify.annotations.Nullable;

/** What one run scored on each of its labelled questions, or pairs of twins, by what was asked. */
public final class ScoreSheet {
    /** What a score means. */
    public enum Measure {
        /** Of a pair of twins: 1, one half for a tie, or 0. */
        ORDERED,
        /** Of an answer: 1 or 0. */
        ACCURACY
    }

    /**
     * @param prompt tells apart the wordings of what is otherwise the same question
     * @param cluster shared by scores that are not independent: the questions of one row, or the twins of one game
     */
    record Score(double value, Object prompt, String cluster) {}

    final Measure measure;
    final ModelDeclaration model;
    final List<String> cautions;
    final List<String> versions;
    final Map<String, Map<List<?>, Score>> groups = new LinkedHashMap<>();
    private final String run;
    private @Nullable StateFormat format;
    private @Nullable String label;

    private ScoreSheet(Measure measure, String run, ModelDeclaration model, Responses responses) {
        this.measure = measure;
        this.run = run;
        this.model = model;
        this.cautions = responses.cautions(model);
        this.versions = responses.versions();
    }

    /** Answers pair if their rows have the same id and state, and their questions the same name, outcomes and label. */
    public static ScoreSheet ofQuiz(String run, QuizSettings settings, Responses responses) {
        ScoreSheet sheet = new ScoreSheet(Measure.ACCURACY, run, settings.declaration(), responses);
        for (Marked marked : responses.marked()) {
            Question question = marked.question();
            sheet.put(
                    question.name(),
                    List.of(
                            marked.item().id(),
                            marked.item().state(),
                            Set.copyOf(question.outcomes()),
                            Set.copyOf(marked.rightKeys())),
                    new Score(
                            marked.correct() ? 1 : 0,
                            question,
                            requireNonNullElse(
                                    marked.item().twin(), marked.item().id())));
        }
        return sheet;
    }

    /** Pairs of twins pair if they have the same boards and statement, however the boards were written. */
    public static ScoreSheet ofSkills(String run, SkillsSettings settings, Responses responses) {
        ScoreSheet sheet = new ScoreSheet(Measure.ORDERED, run, settings.declaration(), responses);
        sheet.format = settings.format();
        List<?> prompt =
                List.of(settings.format(), settings.formatVersion(), Mismatch.promptHash(settings.declaration()));
        Map<String, String> games = AnsweredPair.games(settings, responses);
        for (AnsweredPair pair : AnsweredPair.all(responses)) {
            sheet.put(
                    pair.skill(),
                    List.of(pair.statement(), pair.yes().fen(), pair.no().fen()),
                    new Score(pair.ordered(), prompt, games.getOrDefault(pair.twin(), pair.twin())));
        }
        return sheet;
    }

    /** Has a comparison call the run by this label, and not by its model. */
    public ScoreSheet labelled(@Nullable String text) {
        label = text;
        return this;
    }

    RunName name() {
        return new RunName(run, label == null ? model.name() : label, model, format);
    }

    public String run() {
        return run;
    }

    public boolean pairsWith(ScoreSheet other) {
        return groups.entrySet().stream()
                .anyMatch(group -> !Collections.disjoint(
                        group.getValue().keySet(), other.group(group.getKey()).keySet()));
    }

    Map<List<?>, Score> group(String name) {
        return groups.getOrDefault(name, Map.of());
    }

    int size() {
        return groups.values().stream().mapToInt(Map::size).sum();
    }

    /** Such as "40 pairs of twins". */
    String counted(long count) {
        String noun = measure == Measure.ORDERED ? "pair" : "answer";
        return String.format(
                Locale.ROOT,
                "%,d %s%s%s",
                count,
                noun,
                count == 1 ? "" : "s",
                measure == Measure.ORDERED ? " of twins" : "");
    }

    private void put(String group, List<?> asked, Score score) {
        groups.computeIfAbsent(group, name -> new LinkedHashMap<>()).put(asked, score);
    }
}
