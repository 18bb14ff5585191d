import { useRef } from "preact/hooks";
import type { BenchmarkRun, PositionDetail, PositionFilter } from "../../../data/shapes";
import { useSource } from "../../../data/source";
import { useLoad } from "../../../data/useLoad";
import { pageAt } from "../../../runs/listing";
import { href, replace, wholeNumber } from "../../../shell/address";
import { Check, Select } from "../../../ui/Field";
import { count, DASH, groupName, percent } from "../../../ui/format";
import { Empty, Loaded, Problem } from "../../../ui/Notice";
import { useKeys } from "../../../ui/useKeys";
import { useRowInView } from "../../../ui/useReveal";
import { Window } from "../../../ui/Window";
import { OutcomeTag, PositionView } from "./PositionView";

const PAGE = 50;
const OUTCOMES = { "": "Any", wrong: "Wrong", refused: "Refused", right: "Right", quiet: "Quiet" };

interface Props {
  run: BenchmarkRun;
  /** Null for the first of the list. */
  unit: number | null;
  query: URLSearchParams;
}

export function Positions({ run, unit, query }: Props) {
  const source = useSource();
  const filter: PositionFilter = Object.fromEntries([...query].filter(([name]) => name !== "from"));
  const filterText = JSON.stringify(filter);
  const asked = wholeNumber(query.get("from")) ?? 0;
  const page = useLoad(
    () => pageAt(asked, PAGE, (offset) => source.positions(run.id, filter, offset, PAGE)),
    [run.id, run.status, filterText, asked],
  );
  const from = page.value?.offset ?? asked;
  const rows = page.value?.positions ?? [];
  const opened = unit ?? rows[0]?.unit;
  const load = useLoad(
    async () => (opened === undefined ? null : source.position(run.id, opened, filter)),
    [run.id, opened, filterText],
  );
  // The board keeps the last position until the next has arrived, rather than blink.
  const shown = useRef<PositionDetail>(undefined);
  shown.current = load.value ?? (load.error || page.value?.total === 0 ? undefined : shown.current);

  const address = (target: number | null, start: number, changes: PositionFilter = {}) =>
    href(["benchmark", run.id, "positions", ...(target === null ? [] : [target])], {
      ...filter,
      ...changes,
      from: start || null,
    });
  const refilter = (name: keyof PositionFilter) => (value: string) => replace(address(null, 0, { [name]: value }));
  const walk = (way: "previous" | "next") => () => {
    const target = load.value?.[way];
    const offPage = (way === "next" ? rows.at(-1) : rows[0])?.unit === opened;
    if (target != null) {
      replace(address(target, offPage ? Math.max(0, from + (way === "next" ? PAGE : -PAGE)) : from));
    }
  };
  const list = useRowInView<HTMLElement>("[aria-current=true]", `${opened} ${rows[0]?.unit}`);
  useKeys({ p: walk("previous"), n: walk("next") });

  return (
    <div class="study positions">
      {shown.current ? (
        <PositionView key={shown.current.unit} run={run} position={shown.current} reveal={unit === shown.current.unit}>
          <button type="button" title="Key: P" disabled={shown.current.previous === null} onClick={walk("previous")}>
            Previous position
          </button>
          <button
            type="button"
            title="Key: N"
            class="primary"
            disabled={shown.current.next === null}
            onClick={walk("next")}
          >
            Next position
          </button>
        </PositionView>
      ) : (
        <Window title="Position" class="absent">
          <Problem text={load.error} />
          {page.value?.total === 0 && <Empty>No position passes these filters.</Empty>}
        </Window>
      )}
      <Window title="Confident mistakes first" class="list">
        <div class="filters">
          <Select
            label="Group"
            options={{
              "": "Any",
              ...Object.fromEntries(Object.keys(run.groups).map((name) => [name, groupName(name)])),
            }}
            value={filter.group ?? ""}
            onChange={refilter("group")}
          />
          <Select label="Outcome" options={OUTCOMES} value={filter.outcome ?? ""} onChange={refilter("outcome")} />
        </div>
        <Check checked={filter.hard === "true"} onChange={(on) => refilter("hard")(on ? "true" : "")}>
          Hard positions only
        </Check>
        <Loaded load={page}>
          {({ total }) => (
            <>
              <div class="filling">
                <nav class="position-list well" aria-label="Positions" ref={list}>
                  {rows.map((row) => (
                    <a key={row.unit} href={address(row.unit, from)} aria-current={row.unit === opened}>
                      <OutcomeTag outcome={row.outcome} />
                      <span>{groupName(row.group)}</span>
                      <b>{row.chosen ?? DASH}</b>
                      <span class="numeric">{percent(row.confidence, 0)}</span>
                    </a>
                  ))}
                </nav>
              </div>
              <div class="row">
                <small>{total > 0 && `${count(from + 1)} to ${count(from + rows.length)} of ${count(total)}`}</small>
                <button
                  type="button"
                  class="push"
                  aria-label="Previous page"
                  disabled={from === 0}
                  onClick={() => replace(address(null, Math.max(0, from - PAGE)))}
                >
                  ‹
                </button>
                <button
                  type="button"
                  aria-label="Next page"
                  disabled={from + PAGE >= total}
                  onClick={() => replace(address(null, from + PAGE))}
                >
                  ›
                </button>
              </div>
            </>
          )}
        </Loaded>
        <a class="button" href={href(["benchmark", run.id])}>
          Back to the results
        </a>
      </Window>
    </div>
  );
}
