package oneply.app.kinds.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.report.Document;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.lab.rank.Evidence;
import oneply.lab.run.RunRecord;
import oneply.lab.study.Card;
import oneply.lab.study.StudySettings;
import oneply.lab.study.StudySummary;
import oneply.lab.study.StudySummary.Ranked;
import oneply.lab.study.StudySummary.Standing;
import oneply.lab.words.Phrases;

/** A study on one terminal screen, and in full as Markdown. Both open with the answer. */
public final class StudyText {
    private final Wording words;
    private final StudySummary summary;

    public StudyText(RunRecord record, StudySettings settings, StudySummary summary) {
        this.words = new Wording(record, settings, summary);
        this.summary = summary;
    }

    public Document overview() {
        Document page = new Document().verdict(summary.verdict());
        if (!summary.ranked().isEmpty()) {
            page.table(
                    ranks(),
                    "Rank, score and 95% interval, on "
                            + summary.ranked().stream().map(Wording::size).collect(Collectors.joining(", "))
                            + ". Models that cannot be told apart share a rank (=). Rivals are fixed rules.");
        }
        briefCards(page);
        List<String> notes = new ArrayList<>(words.cautions());
        for (Card card : summary.cards()) {
            card.facts().stream()
                    .filter(fact -> fact.bars().isEmpty() && fact.column().isEmpty())
                    .forEach(fact -> page.paragraph(Wording.name(card) + ": " + fact.text()));
        }
        List<String> cautioned = summary.cards().stream()
                .filter(card -> !card.baseline() && !card.cautions().isEmpty())
                .map(Card::name)
                .toList();
        if (!cautioned.isEmpty()) {
            notes.add("The full report has cautions on " + Phrases.list(cautioned) + ".");
        }
        return page.notes(notes).paragraph("Study " + words.record().id() + " has paid for " + words.spent() + ".");
    }

    public Document full() {
        Document page = new Document()
                .heading(1, words.title())
                .verdict(summary.verdict())
                .notes(words.cautions());
        if (!summary.ranked().isEmpty()) {
            page.heading(2, "Ranking");
            summary.ranked()
                    .forEach(test -> page.heading(3, title(test))
                            .paragraph(test.verdict())
                            .table(ranking(test), test.measure().meaning() + " On " + Wording.size(test) + "."));
            page.paragraph(Wording.RANKS).paragraph(words.rivals());
        }
        page.heading(2, "The models");
        if (!words.commonCautions().isEmpty()) {
            page.heading(3, Wording.COMMON).notes(words.commonCautions());
        }
        summary.cards().forEach(card -> card(page, card));
        if (!summary.ranked().isEmpty()) {
            page.heading(2, "Quality against latency and cost").paragraph(Wording.LATENCY);
            for (Ranked test : summary.ranked()) {
                page.heading(3, title(test));
                Scatter.of(summary, test).forEach(plot -> page.figure(plot.text()));
                page.table(efforts(test));
            }
        }
        Table runs = new Table("test", "model", "run", "state");
        summary.parts()
                .forEach(part -> runs.row(
                        part.test().title(),
                        part.name(),
                        part.run() == null ? Numbers.UNDEFINED : part.run(),
                        Wording.state(part)));
        return page.heading(2, "What was run").facts(words.design()).table(runs);
    }

    private static String title(Ranked test) {
        return test.test().title() + ": " + lower(test.measure().title());
    }

    private Table ranks() {
        Table table =
                new Table(Stream.concat(Stream.of(""), summary.ranked().stream().map(StudyText::title))
                        .toArray(String[]::new));
        summary.cards().forEach(card -> table.row(ranks(Wording.name(card), card.name())));
        words.rivalNames().forEach(rival -> table.row(ranks(rival + " (rival)", rival)));
        return table;
    }

    private String[] ranks(String shown, String name) {
        return Stream.concat(
                        Stream.of(shown),
                        summary.ranked().stream()
                                .map(test -> summary.standing(test.test(), name)
                                        .map(row -> "%-2s %6s %s"
                                                .formatted(
                                                        Wording.rank(row),
                                                        Wording.value(test.measure(), row.value()),
                                                        Wording.bracketed(test.measure(), row)))
                                        .orElse("")))
                .toArray(String[]::new);
    }

    private void briefCards(Document page) {
        List<String> columns = summary.cards().stream()
                .flatMap(card -> card.facts().stream())
                .map(Evidence.Fact::column)
                .filter(column -> !column.isEmpty())
                .distinct()
                .toList();
        Ranked timed = summary.ranked().isEmpty() ? null : summary.ranked().get(0);
        if (timed == null) {
            return;
        }
        List<String> headers = new ArrayList<>(List.of(""));
        headers.addAll(columns);
        headers.addAll(List.of("latency", "cost/1,000"));
        Table table = new Table(headers.toArray(String[]::new)).numericFrom(1 + columns.size());
        for (Card card : summary.cards()) {
            List<String> cells = new ArrayList<>(List.of(Wording.name(card)));
            columns.forEach(column -> cells.add(card.facts().stream()
                    .filter(fact -> fact.column().equals(column))
                    .map(Evidence.Fact::brief)
                    .findFirst()
                    .orElse(Numbers.UNDEFINED)));
            cells.add(effort(
                    card, timed, effort -> Wording.duration(effort.latency().aloneMs())));
            cells.add(effort(card, timed, effort -> Wording.perThousand(effort.meanCostUsd())));
            table.row(cells.toArray(String[]::new));
        }
        page.table(
                table,
                "Latency and cost are for a question of " + timed.test().title() + ", timed at a concurrency of 1.");
    }

    private static String effort(Card card, Ranked test, Function<Card.Effort, String> figure) {
        return card.effort(test.test()).map(figure).orElse(Numbers.UNDEFINED);
    }

    private Table ranking(Ranked test) {
        Table table = new Table("rank", "model", lower(test.measure().title()), "95% interval").numeric(2, 3);
        for (Standing row : summary.standings(test.test())) {
            table.row(
                    Wording.rank(row),
                    words.name(row),
                    Wording.value(test.measure(), row.value()),
                    Wording.interval(test.measure(), row));
        }
        return table;
    }

    private void card(Document page, Card card) {
        page.heading(3, Wording.name(card)).paragraph(card.description());
        for (Evidence.Fact fact : card.facts()) {
            Table bars = new Table("", "n", "score (95% interval)", "chance", "above chance").numeric(1, 2, 3);
            fact.bars()
                    .forEach(bar -> bars.row(
                            bar.label(),
                            Numbers.count(bar.share().n()),
                            Numbers.share(
                                    bar.share().value(),
                                    bar.share().low(),
                                    bar.share().high()),
                            Numbers.percent(bar.chance()),
                            bar.shown() ? "yes" : "not shown"));
            page.heading(4, fact.topic()).paragraph(fact.text()).table(bars);
        }
        if (!words.ownCautions(card).isEmpty()) {
            page.heading(4, "Cautions").notes(words.ownCautions(card));
        }
    }

    private Table efforts(Ranked test) {
        Table table = new Table("", "model", "score", "latency", "timed alone", "under load", "cost per 1,000")
                .numeric(2, 3, 4, 6);
        for (Card card : summary.cards()) {
            card.effort(test.test())
                    .ifPresent(effort -> table.row(
                            Scatter.letter(summary, card),
                            Wording.name(card),
                            summary.standing(test.test(), card.name())
                                    .map(row -> Wording.value(test.measure(), row.value()))
                                    .orElse(Numbers.UNDEFINED),
                            Wording.duration(effort.latency().aloneMs()),
                            Numbers.count(effort.latency().alone()),
                            Wording.underLoad(effort.latency()),
                            Wording.perThousand(effort.meanCostUsd())));
        }
        return table;
    }

    private static String lower(String title) {
        return Character.toLowerCase(title.charAt(0)) + title.substring(1);
    }
}
