import type { ComponentChildren } from "preact";
import type { Colour } from "../../board/squares";
import type { Game, GameReview, Mark } from "../../data/shapes";
import { lossText, MARKS_EXPLAINED } from "../../grades/marks";
import { count } from "../../ui/format";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";

interface Props {
  game: Game;
  review: GameReview;
  at: number;
  addressOf: (ply: number) => string;
}

/** How each side played. A count of marks leads to the next such move. */
export function Sides({ game, review, at, addressOf }: Props) {
  const marked = (side: Colour, mark: Mark) => {
    const plies = review.moves.flatMap((move) =>
      move.mark === mark && game.moves[move.ply - 1]?.color === side ? [move.ply] : [],
    );
    const next = plies.find((ply) => ply > at) ?? plies[0];
    return next === undefined ? (
      "0"
    ) : (
      <a href={addressOf(next)} title={`Go to ${side}'s next ${mark}`} onClick={() => scrollTo({ top: 0 })}>
        {count(plies.length)}
      </a>
    );
  };
  const rows: [name: string, cell: (side: Colour) => ComponentChildren][] = [
    ["Player", (side) => <span class="side-name">{game[side].name}</span>],
    ["Mean loss", (side) => <b>{lossText(review[side].win_loss)}</b>],
    ["A random mover's", (side) => lossText(review[side].random_loss)],
    ["Blunders", (side) => marked(side, "blunder")],
    ["Mistakes", (side) => marked(side, "mistake")],
    ["Inaccuracies", (side) => marked(side, "inaccuracy")],
    ["Moves", (side) => count(review[side].n)],
    ["Already decided", (side) => count(review[side].decided)],
  ];
  return (
    <Window title={`Move quality, by ${review.scorer}`} class="narrow">
      <Table
        label="Move quality of each side"
        rows={rows}
        columns={[
          { head: "Figure", cell: ([name]) => name },
          { head: "White", numeric: true, cell: ([, cell]) => cell("white") },
          { head: "Black", numeric: true, cell: ([, cell]) => cell("black") },
        ]}
      />
      <small>
        {MARKS_EXPLAINED} The random mover has the same options in the same positions. Book moves and only moves are not
        counted. A side that has already lost has little left to lose, so moves in decided positions lower its mean.
        This is one game and one engine's opinion.
      </small>
    </Window>
  );
}
