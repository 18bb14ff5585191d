import type { ImportReport } from "../../data/shapes";
import { Facts } from "../../ui/Facts";
import { count, plural } from "../../ui/format";
import { Cautions } from "../../ui/Notice";

const LISTED = 10;

/** What became of every row of an upload. */
export function Imported({ report }: { report: ImportReport }) {
  const ifAny = (name: string, amount: number) => amount > 0 && ([name, count(amount)] as [string, string]);
  const unchecked = report.imported - report.agreed - report.disagreed - report.unpublished;
  return (
    <>
      <p class="done" role="status">
        Imported {plural(report.imported, "position")} as {report.name}.{" "}
        {report.unpublished === report.imported
          ? "The file gives no solutions to hold against the search."
          : `Search agrees with ${plural(report.agreed, "published solution")} and disagrees with ${count(report.disagreed)}.`}
      </p>
      <Facts
        facts={[
          [report.stopped_early ? "Rows read before the limit" : "Rows read", count(report.rows)],
          ifAny("Repeats of an earlier position", report.duplicates),
          ifAny("Left out as not hard", report.left_out),
          ifAny("Skipped", report.skipped_count),
          ifAny("Solutions beyond the horizon, or no mate", unchecked),
        ]}
      />
      <Cautions
        texts={[
          ...some(report.disagreements, report.disagreed, (row) => `Line ${row.line} (${row.id}) disagrees`),
          ...some(report.skipped, report.skipped_count, (row) => `Line ${row.line} was skipped`),
          ...some(report.warnings, report.warning_count, (row) => `Line ${row.line} was imported with a warning`),
        ]}
      />
    </>
  );
}

function some<Row extends { reason: string }>(rows: Row[], total: number, lead: (row: Row) => string): string[] {
  const listed = rows.slice(0, LISTED).map((row) => `${lead(row)}: ${row.reason}`);
  return total > listed.length ? [...listed, `And ${count(total - listed.length)} more of those.`] : listed;
}
