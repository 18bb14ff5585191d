import { sideToMove } from "../../board/squares";
import { Shares } from "../../charts/Shares";
import type { GradeRun } from "../../data/shapes";
import { Glyph, lossText } from "../../grades/marks";
import { href } from "../../shell/address";
import { Estimate } from "../../ui/Estimate";
import { Facts, Tag } from "../../ui/Facts";
import { capital, percent } from "../../ui/format";
import { Empty } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { GradedBoard } from "./GradedBoard";
import { weighed } from "./moves";

const SHOWN = 4;

export function Warning({ run: { warning, quality } }: { run: GradeRun }) {
  const { auroc, by_options, shown, bands } = warning;
  const aside = shown !== null && (shown ? <Tag tone="good">shown</Tag> : <Tag>not shown</Tag>);
  return (
    <Window title="Does it know when it blunders?" aside={aside}>
      {auroc.value === null ? (
        <Empty>It takes both blunders and other moves to tell.</Empty>
      ) : (
        <>
          <Facts
            facts={[
              ["Less sure of the blunder", <Estimate of={{ ...auroc, n: auroc.positives + auroc.negatives }} />],
              ["By a coin", "50%"],
              ["By counting the options", percent(by_options)],
            ]}
          />
          <small>
            Take one of its blunders and one of its other moves: how often is it less confident of the blunder? It is
            shown to know only if the whole interval is above both yardsticks.
          </small>
          <Shares
            label="Share of blunders at each level of confidence"
            title="Blunders among these moves"
            legend={{ "series-subject": "At this confidence", "series-chance": "Over all its moves" }}
            rows={bands.map(({ from, to, blunders, win_loss }) => ({
              key: String(from),
              label: (
                <>
                  {percent(from)} to {percent(to)} sure <small>mean loss {lossText(win_loss)}</small>
                </>
              ),
              share: blunders,
              marks: { "series-chance": quality.blunders ?? 0 },
            }))}
          />
        </>
      )}
    </Window>
  );
}

export function Blunders({ run }: { run: GradeRun }) {
  const rows = run.confident_blunders.slice(0, SHOWN);
  return rows.length === 0 ? null : (
    <Window title="Its most confident blunders">
      <div class="blunders well">
        {rows.map((row, rank) => (
          <a key={row.unit} href={href(["grade", run.id, "positions"], { outcome: "blunder", from: rank || null })}>
            <GradedBoard row={row} moves={weighed(row).filter(({ chosen }) => chosen)} />
            <span>
              <b>
                {row.chosen?.san}
                <Glyph mark={row.mark} />
              </b>{" "}
              at {percent(row.chosen?.probability ?? null, 0)} loses {lossText(row.win_loss)}
            </span>
            <small>
              {capital(sideToMove(row.fen))} to move. The engine plays {row.best.san}.
            </small>
          </a>
        ))}
      </div>
      <small>Orange is its move, with the probability that it gave it. Green is the engine's.</small>
    </Window>
  );
}
