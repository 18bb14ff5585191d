import { roundTicks } from "../charts/Plot";
import { Shares } from "../charts/Shares";
import type { LossDifference, Quality } from "../data/shapes";
import { type Bounded, Estimate } from "../ui/Estimate";
import { Tag } from "../ui/Facts";
import { DASH, fixed, type Maybe, percent, pText, signed } from "../ui/format";
import { Table } from "../ui/Table";
import { lossText } from "./marks";

interface Props {
  name: string;
  of: { quality: Quality; rivals: Record<string, Quality>; differences: Record<string, LossDifference> };
}

const RIVALS: Record<string, string> = {
  random: "any of the options",
  captures: "takes when it can",
  instinct: "a fitted rule that never plays a reply",
  "depth-1": "the engine, without looking ahead",
};

type Figure = "win_loss" | "cp_loss" | "best_move" | "near_best" | "inaccuracies" | "mistakes" | "blunders";

function figureOf(quality: Quality, name: Figure): Bounded {
  return { value: quality[name], low: quality[`${name}_low`], high: quality[`${name}_high`] };
}

function Standing({ gap }: { gap: LossDifference | undefined }) {
  if (!gap) {
    return <Tag>itself</Tag>;
  }
  if (!gap.separable) {
    return <Tag>not separable</Tag>;
  }
  return gap.difference < 0 ? <Tag tone="good">rival is worse</Tag> : <Tag tone="bad">rival is better</Tag>;
}

/** The mean loss of a player and of each rival, on one scale. */
export function LossChart({ name, of: { quality, rivals, differences } }: Props) {
  const to =
    5 * Math.ceil(Math.max(5, ...[quality, ...Object.values(rivals)].map((each) => each.win_loss_high ?? 0)) / 5);
  const marks: Record<string, number> = quality.win_loss === null ? {} : { "series-chance": quality.win_loss };
  return (
    <Shares
      label={`Mean loss of ${name} and of its rivals`}
      title="Points lost a move: less is better"
      scale={{ to, ticks: roundTicks(0, to), tick: String, figure: lossText }}
      legend={{ "series-subject": name, "series-undecided": "A rival, on the same options" }}
      rows={[
        { key: "", label: <b>{name}</b>, share: { ...figureOf(quality, "win_loss"), n: quality.n }, marks },
        ...Object.entries(rivals).map(([rival, theirs]) => ({
          key: rival,
          label: (
            <>
              {rival} <small>{RIVALS[rival]}</small>
            </>
          ),
          share: figureOf(theirs, "win_loss"),
          undecided: true,
          marks,
          tag: <Standing gap={differences[rival]} />,
        })),
      ]}
    />
  );
}

export function RivalTable({ name, of: { quality, rivals, differences } }: Props) {
  const rows = [
    { name: <b>{name}</b>, quality, gap: undefined },
    ...Object.entries(rivals).map(([rival, theirs]) => ({ name: rival, quality: theirs, gap: differences[rival] })),
  ];
  const column = (head: string, figure: Figure, format: (value: Maybe) => string = percent) => ({
    head,
    cell: (row: (typeof rows)[number]) => <Estimate of={figureOf(row.quality, figure)} format={format} />,
  });
  return (
    <Table
      label={`Figures of ${name} and of its rivals`}
      rows={rows}
      columns={[
        { head: "Player", cell: (row) => row.name },
        column("Loss", "win_loss", lossText),
        {
          head: "Paired gap",
          cell: ({ gap }) =>
            gap ? (
              <span class="estimate">
                <Estimate
                  of={{ value: gap.difference, low: gap.low, high: gap.high }}
                  format={(value) => signed(value, 1)}
                />
                <small>{pText(gap.p)}</small>
              </span>
            ) : (
              DASH
            ),
        },
        column("Blunders", "blunders"),
        column("Mistakes", "mistakes"),
        column("Inaccuracies", "inaccuracies"),
        column("Best move", "best_move"),
        column("Near best", "near_best"),
        column("Centipawn loss", "cp_loss", (value) => fixed(value, 0)),
      ]}
    />
  );
}

export const RIVALS_EXPLAINED =
  "A gap is the player's loss less the rival's, move by move, so below zero favours the player. Each p has Holm's correction over the rivals; the 95% intervals are not corrected. Near best is a loss under 2 points.";
