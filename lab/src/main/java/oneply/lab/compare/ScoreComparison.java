package oneply.lab.compare;

import java.util.ArrayList;
import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.rank.Measure;
import oneply.lab.stats.Significance;

/**
 * Two or more quizzes, or runs of skills, each against each. All of its tests are corrected as one family.
 *
 * @param cautions those about each run, then those about each pairing
 */
public record ScoreComparison(
        ScoreSheet.Measure measure,
        String verdict,
        List<String> cautions,
        List<Comparison.Entrant> runs,
        List<ScoreDifference> comparisons,
        Standings ranking,
        int unpaired)
        implements Shortfalls {

    @Override
    public List<Shortfall> shortfalls() {
        return comparisons.stream()
                .map(row -> new Shortfall(row.group(), 100 * row.difference(), 100 * row.high(), row.separable()))
                .toList();
    }

    /** Takes sheets of one measure. Refuses if nothing pairs. */
    public static ScoreComparison of(List<ScoreSheet> sheets) {
        Contest.requireEnough(sheets.stream().map(ScoreSheet::run).toList(), "runs");
        List<RunName> names = sheets.stream().map(ScoreSheet::name).toList();
        List<Comparison.Entrant> runs = new ArrayList<>();
        List<String> cautions = new ArrayList<>();
        for (ScoreSheet sheet : sheets) {
            String label = sheet.name().among(names);
            runs.add(
                    new Comparison.Entrant(sheet.run(), label, sheet.model.name(), sheet.model.kind(), sheet.versions));
            sheet.cautions.forEach(caution -> cautions.add(label + ": " + caution));
        }
        List<ScorePairing> pairings = new ArrayList<>();
        for (int i = 0; i < sheets.size(); i++) {
            for (int j = i + 1; j < sheets.size(); j++) {
                pairings.add(new ScorePairing(
                        sheets.get(i),
                        runs.get(i).label(),
                        sheets.get(j),
                        runs.get(j).label()));
            }
        }
        double[] holm = Significance.holm(pairings.stream()
                .flatMap(pairing -> pairing.rows().stream())
                .mapToDouble(ScoreDifference::p)
                .toArray());
        ScoreSheet.Measure measure = sheets.get(0).measure;
        if (holm.length == 0) {
            throw new BadInputException(pairings.get(0).verdict(List.of())
                    + (measure == ScoreSheet.Measure.ORDERED
                            ? " Test the same skills in both, with the same --set and --seed."
                            : " Run both on the same rows: their ids, states, options and labels must agree."));
        }
        List<ScoreDifference> rows = new ArrayList<>();
        List<String> verdicts = new ArrayList<>();
        for (ScorePairing pairing : pairings) {
            int from = rows.size();
            pairing.rows().forEach(row -> rows.add(row.corrected(holm[rows.size()])));
            verdicts.add(pairing.verdict(rows.subList(from, rows.size())));
            cautions.addAll(pairing.cautions());
        }
        return new ScoreComparison(
                measure,
                String.join(" ", verdicts),
                cautions.stream().distinct().toList(),
                runs,
                rows,
                Standings.of(Measure.Scale.SHARE, runs, rows.stream().map(ScoreDifference::pair)),
                pairings.stream().mapToInt(ScorePairing::onlyFirst).sum());
    }
}
