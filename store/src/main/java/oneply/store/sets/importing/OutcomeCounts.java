package oneply.store.sets.importing;

import java.util.ArrayList;
import java.util.List;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.Remedy;
import oneply.store.sets.Manifest;
import oneply.store.sets.formats.Claim;
import oneply.store.sets.formats.PositionFile;

/** Counts outcomes into a report. */
final class OutcomeCounts {
    private final List<ImportReport.Skip> skipped = new ArrayList<>();
    private final List<ImportReport.Disagreement> disagreements = new ArrayList<>();
    private final long[] verdicts = new long[Claim.Outcome.values().length];
    private final List<ImportReport.Warning> warnings = new ArrayList<>();
    private long warningCount;
    private long rows;
    private long skippedCount;
    private long duplicates;
    private long leftOut;

    void count(Outcome outcome) {
        rows++;
        if (outcome instanceof Outcome.Labelled labelled) {
            for (String warning : labelled.warnings()) {
                if (++warningCount <= ImportReport.MAX_LISTED) {
                    warnings.add(new ImportReport.Warning(labelled.line(), warning));
                }
            }
            Claim.Verdict verdict = labelled.verdict();
            verdicts[verdict.outcome().ordinal()]++;
            if (verdict.outcome() == Claim.Outcome.DISAGREED && disagreements.size() < ImportReport.MAX_LISTED) {
                disagreements.add(new ImportReport.Disagreement(
                        labelled.line(),
                        labelled.position().id(),
                        labelled.position().fen(),
                        verdict.reason()));
            }
        } else if (outcome instanceof Outcome.Skipped skip) {
            if (++skippedCount <= ImportReport.MAX_LISTED) {
                skipped.add(new ImportReport.Skip(skip.line(), skip.reason()));
            }
        } else if (outcome instanceof Outcome.Duplicate) {
            duplicates++;
        } else {
            leftOut++;
        }
    }

    BadInputException nothingUsable(String file) {
        if (leftOut > 0) {
            return new BadInputException(
                    file + " has no hard position among its " + leftOut + ". Nothing was stored.",
                    new Remedy("Import it without --hard.", "Import it without “Hard only”."));
        }
        String cause;
        if (skipped.isEmpty()) {
            cause = " has no rows of positions.";
        } else {
            ImportReport.Skip first = skipped.get(0);
            cause = " has no usable row (" + skippedCount + " skipped). Line " + first.line() + ": " + first.reason()
                    + ".";
        }
        return new BadInputException(file + cause + " Nothing was stored.");
    }

    ImportReport report(Manifest manifest, PositionFile.Format format, boolean stoppedEarly) {
        return new ImportReport(
                manifest.name(),
                format,
                manifest.horizon(),
                rows,
                manifest.positions(),
                manifest.groups(),
                List.copyOf(skipped),
                skippedCount,
                List.copyOf(warnings),
                warningCount,
                duplicates,
                leftOut,
                total(Claim.Outcome.AGREED),
                total(Claim.Outcome.DISAGREED),
                List.copyOf(disagreements),
                new ImportReport.NotCheckable(total(Claim.Outcome.BEYOND_HORIZON), total(Claim.Outcome.NOT_A_MATE)),
                total(Claim.Outcome.UNPUBLISHED),
                stoppedEarly,
                manifest.origin().source(),
                manifest.origin().licence(),
                manifest.origin().note(),
                manifest.sha256());
    }

    private long total(Claim.Outcome outcome) {
        return verdicts[outcome.ordinal()];
    }
}
