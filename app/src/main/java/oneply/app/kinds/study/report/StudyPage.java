package oneply.app.kinds.study.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import oneply.app.report.Numbers;
import oneply.lab.rank.Evidence;
import oneply.lab.rank.Scores;
import oneply.lab.run.RunRecord;
import oneply.lab.stats.Mean;
import oneply.lab.study.Card;
import oneply.lab.study.StudySettings;
import oneply.lab.study.StudySummary;
import oneply.lab.study.StudySummary.Ranked;
import oneply.lab.study.StudySummary.Standing;

/** A study as one page that needs no script and loads nothing. The web app shows this very page. */
public final class StudyPage {
    private final Wording words;
    private final StudySummary summary;

    public StudyPage(RunRecord record, StudySettings settings, StudySummary summary) {
        this.words = new Wording(record, settings, summary);
        this.summary = summary;
    }

    public String html() {
        return Html.of(
                        """
                        <!doctype html>
                        <html lang="en">
                        <head>
                        <meta charset="utf-8">
                        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
                        <meta name="viewport" content="width=device-width, initial-scale=1">
                        <title>%s</title>
                        <link rel="icon" href="data:,">
                        <style>%s</style>
                        </head>
                        <body><article class="report">
                        <header><p class="eyebrow"><b>oneply</b> %s <small>%s</small></p>
                        <h1>%s</h1>
                        %s</header>
                        %s
                        <section><h2>The models</h2><div class="panels cards">%s</div>
                        <p class="note">A dot is a score, its bar the 95%% interval, and the dashed tick is chance. A grey score is not shown to be above chance.</p>%s</section>
                        %s
                        %s
                        </article></body>
                        </html>
                        """,
                        words.title(),
                        new Html(style()),
                        words.title(),
                        words.date(),
                        answer(),
                        cautions(words.cautions()),
                        rankings(),
                        Html.each(summary.cards(), this::card),
                        words.commonCautions().isEmpty()
                                ? Html.NOTHING
                                : Html.of("<h4>%s</h4>%s", Wording.COMMON, cautions(words.commonCautions())),
                        plots(),
                        runs())
                .markup();
    }

    /** Its first sentence stands out. */
    private Html answer() {
        String[] sentences = summary.verdict().split("(?<=\\.) ", 2);
        return sentences.length == 1
                ? Html.of("%s", sentences[0])
                : Html.of("%s <span>%s</span>", sentences[0], sentences[1]);
    }

    private Html rankings() {
        return summary.ranked().isEmpty()
                ? Html.NOTHING
                : Html.of("""
                        <section><h2>Ranking</h2><div class="panels">%s</div>
                        <p class="note">%s</p><p class="note">%s</p></section>""", Html.each(summary.ranked(), this::ranking), Wording.RANKS, words.rivals());
    }

    private Html ranking(Ranked test) {
        List<Standing> rows = summary.standings(test.test());
        Axis axis = Axis.ofScores(test.measure(), rows);
        Double chance = summary.standing(test.test(), Scores.CHANCE)
                .map(row -> axis.place(row.value()))
                .orElse(null);
        return Html.of(
                """
                <div class="panel ranking"><h3>%s <small>%s, %s</small></h3><p class="note">%s</p>
                <div><ol>%s</ol>%s</div><p class="finding">%s</p></div>""",
                test.measure().title(),
                test.test().title(),
                Wording.size(test),
                test.measure().meaning(),
                Html.each(
                        rows,
                        row -> Html.of(
                                """
                                <li class="%s"><span class="rank">%s</span><span class="name">%s</span>\
                                <span class="score"><b>%s</b> <small>%s</small></span>%s</li>""",
                                row.model() == null ? "rival" : Drawings.colour(index(words.card(row.name()))),
                                Wording.rank(row),
                                row.model() == null
                                        ? Html.of("%s <small>rival</small>", row.name())
                                        : name(words.card(row.name())),
                                Wording.value(test.measure(), row.value()),
                                Wording.bracketed(test.measure(), row),
                                Drawings.interval(
                                        axis.place(row.value()),
                                        axis.place(row.low()),
                                        axis.place(row.high()),
                                        chance))),
                Drawings.ruler(axis),
                test.verdict());
    }

    private Html card(Card card) {
        List<Card.Effort> efforts = Wording.timed(card);
        return Html.of(
                "<div class=\"panel card %s\"><h3>%s %s <small>%s</small></h3><p class=\"note\">%s</p>%s%s%s</div>",
                Drawings.colour(index(card)),
                Drawings.badge(index(card)),
                card.name(),
                Wording.place(card.kind()),
                card.description(),
                card.facts().isEmpty()
                        ? Html.of("<p>None of its runs is finished.</p>")
                        : Html.each(card.facts(), StudyPage::fact),
                efforts.isEmpty()
                        ? Html.NOTHING
                        : Html.of(
                                """
                                <h4>What a question takes</h4><table><tr><th>test<th>alone<th>under load\
                                <th>cost/1,000</tr>%s</table>""",
                                Html.each(
                                        efforts,
                                        effort -> Html.of(
                                                "<tr><td>%s<td title=\"Median of %s, each asked alone\"><b>%s</b><td>%s<td>%s</tr>",
                                                effort.test().title(),
                                                effort.latency().alone(),
                                                Wording.duration(
                                                        effort.latency().aloneMs()),
                                                Wording.underLoad(effort.latency()),
                                                Wording.perThousand(effort.meanCostUsd())))),
                words.ownCautions(card).isEmpty()
                        ? Html.NOTHING
                        : Html.of(
                                "<details%s><summary>Cautions (%s)</summary>%s</details>",
                                card.baseline() ? "" : " open",
                                words.ownCautions(card).size(),
                                cautions(words.ownCautions(card))));
    }

    private static Html fact(Evidence.Fact fact) {
        return Html.of(
                "<h4>%s</h4>%s%s",
                fact.topic(),
                fact.text().isEmpty() ? Html.NOTHING : Html.of("<p>%s</p>", fact.text()),
                Html.each(fact.bars(), bar -> {
                    Mean share = bar.share();
                    return Html.of(
                            "<div class=\"bar%s\" title=\"%s of %s; chance %s\"><span>%s</span>%s<span>%s</span></div>",
                            bar.shown() ? "" : " faint",
                            Numbers.share(share.value(), share.low(), share.high()),
                            share.n(),
                            Numbers.percent(bar.chance()),
                            bar.label(),
                            Drawings.interval(
                                    requireNonNullElse(share.value(), 0.0),
                                    requireNonNullElse(share.low(), 0.0),
                                    requireNonNullElse(share.high(), 1.0),
                                    bar.chance()),
                            Html.of(
                                    "%s <small>of %s</small>",
                                    Numbers.percent(share.value()), Numbers.count(share.n())));
                }));
    }

    private Html plots() {
        List<Scatter> plots = summary.ranked().stream()
                .flatMap(test -> Scatter.of(summary, test).stream())
                .sorted(Comparator.comparing(Scatter::ofCost))
                .toList();
        if (plots.isEmpty()) {
            return Html.NOTHING;
        }
        List<String> unpriced = summary.cards().stream()
                .filter(card -> Wording.timed(card).stream().anyMatch(effort -> effort.meanCostUsd() == null))
                .map(Card::name)
                .toList();
        boolean costs = plots.stream().anyMatch(Scatter::ofCost);
        return Html.of(
                """
                <section><h2>Quality against latency and cost</h2><p class="legend">%s</p><div class="panels">%s</div>
                <p class="note">Up and to the left is better. %s %s</p></section>""",
                Html.each(summary.cards(), card -> Html.of("<span>%s</span>", name(card))),
                Html.each(plots, Drawings::scatter),
                Wording.LATENCY,
                !unpriced.isEmpty()
                        ? "No cost is known for " + String.join(", ", unpriced) + "."
                        : costs ? "" : "Every model here is free, so cost has no plot.");
    }

    private Html runs() {
        return Html.of(
                """
                <section><h2>What was run</h2><div class="panel"><dl>%s</dl>
                <details><summary>Its runs</summary><table><tr><th>test<th>model<th>run<th>state</tr>%s</table></details>
                </div></section>""",
                Html.each(words.design().entrySet(), fact -> Html.of("<dt>%s<dd>%s", fact.getKey(), fact.getValue())),
                Html.each(
                        summary.parts(),
                        part -> Html.of(
                                "<tr><td>%s<td>%s<td>%s<td>%s</tr>",
                                part.test().title(),
                                part.name(),
                                requireNonNullElse(part.run(), Numbers.UNDEFINED),
                                Wording.state(part))));
    }

    private static Html cautions(List<String> cautions) {
        return cautions.isEmpty()
                ? Html.NOTHING
                : Html.of("<ul class=\"cautions\">%s</ul>", Html.each(cautions, text -> Html.of("<li>%s</li>", text)));
    }

    private Html name(Card card) {
        return Html.of(
                "%s %s%s",
                Drawings.badge(index(card)),
                card.name(),
                card.baseline() ? Html.of(" <small>baseline</small>") : Html.NOTHING);
    }

    private int index(Card card) {
        return summary.cards().indexOf(card);
    }

    private static String style() {
        try (InputStream in = requireNonNull(StudyPage.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
