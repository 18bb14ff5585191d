import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { replace } from "../../shell/address";
import { Select } from "../../ui/Field";
import { count, groupName } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Notice";
import { useKeys } from "../../ui/useKeys";
import { useRowInView } from "../../ui/useReveal";
import { Window } from "../../ui/Window";
import { DisagreementView } from "./DisagreementView";
import { type Pair, scopeName } from "./pair";
import "../../decision/decision.css";

const PAGE = 50;

interface Props {
  pair: Pair;
  /** Counted from 1. */
  rank: number;
  group: string | null;
  back: string;
}

export function Disagreements({ pair, rank, group, back }: Props) {
  const source = useSource();
  const from = PAGE * Math.floor((rank - 1) / PAGE);
  const load = useLoad(
    () => source.disagreements(pair.first, pair.second, group, from, PAGE),
    [source, pair.first, pair.second, group, from],
  );
  const { total = 0, items = [] } = load.value ?? {};
  const shown = items[rank - 1 - from];
  const walk = (to: number) => () => to >= 1 && to <= total && replace(pair.boardAt(to, group));
  useKeys({ p: walk(rank - 1), n: walk(rank + 1) });

  const list = useRowInView<HTMLElement>("[aria-current=true]", shown);

  return (
    <div class="study disagreements">
      {shown ? (
        <DisagreementView key={shown.first.unit} pair={pair} position={shown}>
          <button type="button" title="Key: P" disabled={rank === 1} onClick={walk(rank - 1)}>
            Previous
          </button>
          <button type="button" title="Key: N" class="primary" disabled={rank >= total} onClick={walk(rank + 1)}>
            Next
          </button>
          <span>
            {count(rank)} of {count(total)}
          </span>
        </DisagreementView>
      ) : (
        <Window title="Disagreement" class="absent">
          <Loaded load={load}>
            {() => (
              <Empty>
                {total === 0 ? (
                  "Here, each position was solved by both or by neither."
                ) : (
                  <>
                    The list ends at {count(total)}. <a href={pair.boardAt(1, group)}>Go to the first</a>.
                  </>
                )}
              </Empty>
            )}
          </Loaded>
        </Window>
      )}
      <Window title="Confident mistakes first" class="list">
        <Select
          label="Group"
          options={{
            all: "All mates",
            ...Object.fromEntries(pair.differences.map((row) => [row.group, scopeName(row.group)])),
          }}
          value={group ?? "all"}
          onChange={(chosen) => replace(pair.boardAt(1, chosen))}
        />
        <div class="filling">
          <nav class="disagreement-list well" aria-label="Disagreements" ref={list}>
            {items.map((item, at) => (
              <a key={item.first.unit} href={pair.boardAt(from + at + 1, group)} aria-current={item === shown}>
                <span class="numeric">{count(from + at + 1)}</span>
                <span>{groupName(item.group)}</span>
                <span>✓ {pair.labels[item.first.correct ? "first" : "second"]}</span>
              </a>
            ))}
          </nav>
        </div>
        {total > PAGE && items.length > 0 && (
          <div class="row">
            <small>
              {count(from + 1)} to {count(from + items.length)} of {count(total)}
            </small>
            <button
              type="button"
              class="push"
              aria-label="Previous page"
              disabled={from === 0}
              onClick={walk(from + 1 - PAGE)}
            >
              ‹
            </button>
            <button
              type="button"
              aria-label="Next page"
              disabled={from + PAGE >= total}
              onClick={walk(from + 1 + PAGE)}
            >
              ›
            </button>
          </div>
        )}
        <a class="button" href={back}>
          Back to the comparison
        </a>
      </Window>
    </div>
  );
}
