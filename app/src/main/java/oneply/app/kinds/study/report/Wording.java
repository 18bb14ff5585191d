package oneply.app.kinds.study.report;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.app.report.Numbers;
import oneply.app.report.RunLines;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.rank.Measure;
import oneply.lab.run.Latency;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.lab.study.Bill;
import oneply.lab.study.Card;
import oneply.lab.study.Parts;
import oneply.lab.study.StudySettings;
import oneply.lab.study.StudySummary;
import oneply.lab.study.StudySummary.Ranked;
import oneply.lab.study.StudySummary.Standing;
import oneply.lab.words.Phrases;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The words and figures that every form of the report shares. */
record Wording(RunRecord record, StudySettings settings, StudySummary summary) {
    static final String RANKS = "Models that cannot be told apart share a rank, marked =. Ranks come from paired tests"
            + " on the same questions, corrected over the whole report, so equal models are parted in at most 1 study"
            + " in 20. Each 95% interval stands alone: two may overlap and still be parted. There is no overall score.";
    static final String COMMON = "Cautions on each of the models";
    static final String LATENCY = "Latency is the median time for one question with no other call in flight, so waiting"
            + " in a server's queue does not count. A model on your own machine shows as free: its hardware is not"
            + " priced.";

    private static final Map<String, String> RIVALS = Map.of(
            "chance", "picks blindly",
            "check-spotter", "plays any check",
            "fewest-replies", "plays the check that leaves the fewest replies",
            "captures", "takes the largest piece that it can",
            "instinct", "is a fitted rule that never plays a reply",
            "depth-1", "is the engine at its shallowest");

    String title() {
        return record.label() == null ? "Study of " + Phrases.list(settings.models()) : "Study: " + record.label();
    }

    /** A row's name, marked unless it is a model. */
    String name(Standing row) {
        return row.model() == null ? row.name() + " (rival)" : name(card(row.name()));
    }

    static String name(Card card) {
        return card.baseline() ? card.name() + " (baseline)" : card.name();
    }

    Card card(String name) {
        return summary.cards().stream()
                .filter(card -> card.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static String rank(Standing row) {
        return row.rank() == null ? "" : row.rank() + (row.shared() ? "=" : "");
    }

    static String value(Measure measure, double value) {
        return measure.scale() == Measure.Scale.SHARE ? Numbers.percent(value) : Numbers.fixed(value, 1);
    }

    /** Empty for a figure that is not estimated. */
    static String interval(Measure measure, Standing row) {
        if (row.low() == row.high()) {
            return "";
        }
        return measure.scale() == Measure.Scale.SHARE
                ? Numbers.percentRange(row.low(), row.high())
                : Numbers.fixed(row.low(), 1) + " to " + Numbers.fixed(row.high(), 1);
    }

    /** The same in little room. */
    static String bracketed(Measure measure, Standing row) {
        String interval = interval(measure, row);
        return interval.isEmpty() ? "" : "(" + interval.replace(" to ", "-") + ")";
    }

    static String size(Ranked test) {
        return Numbers.count(test.n()) + " " + test.measure().units();
    }

    List<String> rivalNames() {
        return summary.ranking().stream()
                .filter(row -> row.model() == null)
                .map(Standing::name)
                .distinct()
                .toList();
    }

    String rivals() {
        List<String> rivals = rivalNames().stream()
                .map(name -> name + " " + RIVALS.getOrDefault(name, "is a fixed rule"))
                .toList();
        return rivals.isEmpty()
                ? ""
                : "Rivals are scored on the same options, with no call: " + String.join("; ", rivals) + ".";
    }

    static String duration(@Nullable Double ms) {
        return ms != null && ms >= 1000 ? Numbers.fixed(ms / 1000, 1) + " s" : Numbers.millis(ms);
    }

    static String underLoad(Latency latency) {
        return latency.sharedMs() == null
                ? latency.aloneMs() == null ? Numbers.UNDEFINED : "one at a time"
                : duration(latency.sharedMs()) + " (" + latency.concurrency() + " at once)";
    }

    static String perThousand(@Nullable Double usd) {
        return usd == null ? "unknown" : usd == 0 ? "free" : Numbers.dollars(1000 * usd);
    }

    /** The efforts that have a unit to be timed by. */
    static List<Card.Effort> timed(Card card) {
        return card.efforts().stream()
                .filter(effort -> !effort.unit().isEmpty())
                .toList();
    }

    static String place(ModelDeclaration.Kind kind) {
        return switch (kind) {
            case BASELINE -> "a fixed rule, not a model";
            case LOCAL -> "runs in the program";
            case HOSTED -> "answers from a server";
            case RECORDED -> "answers recorded elsewhere";
        };
    }

    /** Those of the study, after the reason why it is not finished. */
    List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (record.status() != Status.FINISHED && record.status() != Status.FAILED) {
            cautions.add("The study is " + RunLines.status(record).replaceFirst("\\.$", "") + ".");
        }
        cautions.addAll(summary.cautions());
        return cautions;
    }

    /** Those that every card has, which say nothing of one model. */
    List<String> commonCautions() {
        return summary.cards().get(0).cautions().stream()
                .filter(caution -> summary.cards().size() > 1
                        && summary.cards().stream()
                                .allMatch(card -> card.cautions().contains(caution)))
                .toList();
    }

    List<String> ownCautions(Card card) {
        return card.cautions().stream()
                .filter(caution -> !commonCautions().contains(caution))
                .toList();
    }

    String spent() {
        Bill bill = summary.spent();
        return Numbers.count(bill.calls())
                + (bill.calls() == 1 ? " call, " : " calls, ")
                + (bill.costUsd() == null ? "cost unknown" : Numbers.dollars(bill.costUsd()));
    }

    String date() {
        return record.startedAt().atOffset(ZoneOffset.UTC).toLocalDate().toString();
    }

    static String state(Parts.Part part) {
        String state = part.reused() ? "reused" : part.status() == null ? "not begun" : Json.label(part.status());
        return part.imported() ? "imported, " + state : state;
    }

    Map<String, String> design() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Study", record.id() + ", begun " + date() + " with oneply " + record.productVersion());
        facts.put("Paid", spent() + ". A run that it found finished cost it nothing.");
        facts.put(
                "Tests",
                Phrases.list(settings.tests().stream()
                        .map(test -> test.title() + " (oneply " + test.label() + ")")
                        .toList()));
        facts.put("Positions", settings.sets().isEmpty() ? "the shipped sets" : String.join(", ", settings.sets()));
        facts.put(
                "Written as",
                String.join(
                        ", ",
                        settings.entrants().stream()
                                .map(entrant -> Json.label(entrant.format()))
                                .distinct()
                                .toList()));
        facts.put(
                "Sample",
                (settings.limit() == null ? "all" : "limit " + settings.limit()) + ", seed " + settings.seed());
        return facts;
    }
}
