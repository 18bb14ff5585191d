import type { Colour } from "../../board/squares";
import type { Game, GameReview, Mark } from "../../data/shapes";
import { lossText, MARKS, MARKS_EXPLAINED } from "../../grades/marks";
import { capital, count } from "../../ui/format";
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
  return (
    <Window title={`Move quality, by ${review.scorer}`}>
      <Table<Colour>
        label="Move quality of each side"
        rows={["white", "black"]}
        columns={[
          { head: "Side", cell: (side) => <span class="wrapping">{`${capital(side)}: ${game[side].name}`}</span> },
          { head: "Mean loss", numeric: true, cell: (side) => <b>{lossText(review[side].win_loss)}</b> },
          ...(["blunder", "mistake", "inaccuracy"] as const).map((mark) => ({
            head: capital(MARKS[mark].many),
            numeric: true,
            cell: (side: Colour) => marked(side, mark),
          })),
          { head: "Moves", numeric: true, cell: (side) => count(review[side].n) },
          { head: "Already decided", numeric: true, cell: (side) => count(review[side].decided) },
        ]}
      />
      <small>
        {MARKS_EXPLAINED} Book moves and only moves are not counted. A side that has already lost has little left to
        lose, so moves in decided positions lower its mean. This is one game and one engine's opinion.
      </small>
    </Window>
  );
}
