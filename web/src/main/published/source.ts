import type {
  AnsweredPair,
  DisagreementPage,
  GradeRow,
  PositionDetail,
  PositionFilter,
  PositionRow,
  QuizRow,
  Recalibration,
} from "../data/shapes";
import type { DataSource } from "../data/source";
import { Refused } from "../data/useLoad";
import { href } from "../shell/address";
import { read, readSite, standalone } from "./files";

async function ofRun<T>(id: string, file: string): Promise<T> {
  if (!(await readSite()).runs.some((run) => run.id === id)) {
    throw new Refused(`Run ${id} is not published here.`);
  }
  return read(`runs/${id}/${file}`);
}

async function rows(id: string, { group, outcome, hard }: PositionFilter): Promise<PositionRow[]> {
  return (await ofRun<PositionRow[]>(id, "positions.json")).filter(
    (row) => (!group || row.group === group) && (!outcome || row.outcome === outcome) && (hard !== "true" || row.hard),
  );
}

/** Those with the outcome asked for, and how many there are of each. Some have none, and are left out. */
function sifted<T>(all: T[], outcomes: string[], outcomeOf: (each: T) => string | undefined, asked?: string) {
  const having = (wanted: string[]) => all.filter((each) => wanted.includes(outcomeOf(each) ?? ""));
  const passing = having(asked ? [asked] : outcomes);
  const counts = Object.fromEntries(outcomes.map((outcome) => [outcome, having([outcome]).length]));
  return { passing, total: passing.length, outcomes: counts };
}

async function requireEmbedded(what: "positions" | "games", unit: number): Promise<void> {
  const { caps } = await readSite();
  if (unit >= caps[what]) {
    throw new Refused(`Only the first ${caps[what]} ${what} can be opened here. The run's exports hold them all.`);
  }
}

async function comparisonOf(matches: (runs: string[]) => boolean): Promise<[folder: string, runs: string[]]> {
  const found = [...(await readSite()).comparisons.entries()].find(([, runs]) => matches(runs));
  if (!found) {
    throw new Refused("That comparison is not published here.");
  }
  return [`comparisons/${found[0]}`, found[1]];
}

const needsServer = () => Promise.reject(new Refused("That needs a running laboratory."));

/** The files of a published site, or those inside a report. */
export const published: DataSource = {
  runs: async (kind, limit) => (await readSite()).runs.filter((run) => !kind || run.kind === kind).slice(0, limit),
  run: (id) => ofRun(id, "summary.json"),
  games: (id) => ofRun(id, "games.json"),
  game: (id, unit) => requireEmbedded("games", unit).then(() => ofRun(id, `games/${unit}.json`)),
  gameGrades: async (id) => ((await readSite()).graded.includes(id) ? ofRun(id, "grades.json") : null),
  // No published run is still running.
  follow: () => () => {},
  positions: async (id, filter, offset, limit) => {
    const all = await rows(id, filter);
    return { total: all.length, positions: all.slice(offset, offset + limit) };
  },
  position: async (id, unit, filter) => {
    await requireEmbedded("positions", unit);
    if (!(await rows(id, {})).some((row) => row.unit === unit)) {
      throw new Refused(`Run ${id} has no scored position ${unit}.`);
    }
    const file = Math.floor(unit / (await readSite()).positions_per_file);
    const position = (await ofRun<PositionDetail[]>(id, `positions/${file}.json`)).find((each) => each.unit === unit);
    const units = (await rows(id, filter)).map((row) => row.unit);
    const place = units.indexOf(unit);
    const beside = (step: number) => (place < 0 ? null : (units[place + step] ?? null));
    return { ...(position as PositionDetail), previous: beside(-1), next: beside(1) };
  },
  twins: async (id, { skill, outcome }, offset, limit) => {
    const all = (await ofRun<AnsweredPair[]>(id, "twins.json")).filter((pair) => !skill || pair.skill === skill);
    const outcomes = ["wrong", "tied", "right"];
    const { passing, ...page } = sifted(all, outcomes, (pair) => outcomes[2 * pair.ordered], outcome);
    return { ...page, offset, twins: passing.slice(offset, offset + limit) };
  },
  rows: async (id, { question, group, outcome }, offset, limit) => {
    const all = (await ofRun<QuizRow[]>(id, "rows.json")).filter((row) => !group || row.group === group);
    const outcomes = ["wrong", "refused", "right"];
    const worst = ({ answers }: QuizRow) =>
      outcomes.find((each) => answers.some((one) => one.outcome === each && (!question || one.question === question)));
    const { passing, ...page } = sifted(all, outcomes, worst, outcome);
    return { ...page, offset, rows: passing.slice(offset, offset + limit) };
  },
  graded: async (id, { outcome, order }, offset, limit) => {
    const all = await ofRun<GradeRow[]>(id, "graded.json");
    const outcomes = ["blunder", "mistake", "inaccuracy", "sound", "refused"];
    const { passing, ...page } = sifted(
      all,
      outcomes,
      (row) => (row.chosen ? (row.mark ?? "sound") : "refused"),
      outcome,
    );
    // The file has the most confident first.
    if (order === "loss" || order === "asked") {
      passing.sort((a, b) => (order === "loss" ? b.win_loss - a.win_loss : 0) || a.unit - b.unit);
    }
    return { ...page, offset, positions: passing.slice(offset, offset + limit) };
  },
  comparison: async (ids) => {
    const [folder] = await comparisonOf((runs) => runs.join() === ids.join());
    return read(`${folder}/comparison.json`);
  },
  disagreements: async (first, second, group, offset, limit) => {
    const [folder, runs] = await comparisonOf((each) => each.includes(first) && each.includes(second));
    const page = await read<DisagreementPage>(`${folder}/${runs.indexOf(first)}-${runs.indexOf(second)}.json`);
    const all = page.items.filter(
      (item) => !group || group === "all" || group === item.group || (item.hard && group === `${item.group}-hard`),
    );
    return { ...page, total: all.length, items: all.slice(offset, offset + limit) };
  },
  recalibration: async (id, terms) => {
    if (terms.alpha || terms.risk) {
      throw new Refused("Only the fit with the run's own alpha and the usual risk is published here.");
    }
    const result = await ofRun<Recalibration | { error: string }>(id, "calibration.json");
    if ("error" in result) {
      throw new Refused(result.error);
    }
    return result;
  },
  results: () => read("results.json"),
  declared: needsServer,
  models: needsServer,
  engines: needsServer,
  sets: needsServer,
  turn: needsServer,
  page: (id) => read(`runs/${id}/run.html`),
  exportUrl: (id, format) => (standalone ? null : `runs/${id}/run.${format}`),
  pgnUrl: (id, unit) => (standalone ? null : `runs/${id}/games/${unit}.pgn`),
  actions: null,
  frozen: { licencesUrl: href(["licences"]) },
};
