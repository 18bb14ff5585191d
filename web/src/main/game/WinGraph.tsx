import { type Axis, Plot, polyline, roundTicks } from "../charts/Plot";
import type { GameReview, Moved } from "../data/shapes";
import { moveNumber, numbered } from "../decision/notation";
import { lossText, MarkTag } from "../grades/marks";
import { percent } from "../ui/format";

interface Props {
  moves: Moved[];
  review: GameReview;
  at: number;
  onPick: (ply: number) => void;
}

const WIN: Axis = { from: 0, to: 100, ticks: [0, 50, 100], format: (tick) => `${tick}%` };

/** White's win percentage after each move. The arrow keys walk it, as they do the game. */
export function WinGraph({ moves, review, at, onPick }: Props) {
  const points: [number, number][] = review.moves.map(({ ply, white_win }) => [ply, white_win]);
  if (review.start !== null) {
    points.unshift([0, review.start]);
  }
  const now = review.moves.find(({ ply }) => ply === at);
  const win = points.find(([ply]) => ply === at)?.[1];
  return (
    <div class="win-graph">
      <Plot label="White's win percentage after each move" height={118} x={moveAxis(moves)} y={WIN}>
        {({ x, y }) => {
          const line = polyline(points.map(([ply, value]) => [x(ply), y(value)]));
          const area = { x: x(0), y: y(100), width: x(moves.length) - x(0), height: y(0) - y(100) };
          const pick = (event: PointerEvent & { currentTarget: Element }) => {
            const { left, width } = event.currentTarget.getBoundingClientRect();
            const reach = (((event.clientX - left) / width) * (area.width + 16) - 8) / area.width;
            onPick(Math.round(Math.min(Math.max(reach, 0), 1) * moves.length));
          };
          return (
            <>
              <rect class="black-share" {...area} />
              <path class="white-share" d={`${line}V${y(0)}H${x(points[0]?.[0] ?? 0)}z`} />
              <path class="level" d={`M${x(0)} ${y(50)}H${x(moves.length)}`} />
              <path class="now" d={`M${x(at)} ${y(100) - 5}V${y(0) + 5}`} />
              {review.moves.map(({ ply, white_win, mark, loss }) => {
                const move = moves[ply - 1];
                return (
                  mark &&
                  move && (
                    <circle key={ply} class={`spot ${mark}`} cx={x(ply)} cy={y(white_win)} r={ply === at ? 6 : 4}>
                      <title>{`${numbered(move)}: ${mark}, loses ${lossText(loss)}`}</title>
                    </circle>
                  )
                );
              })}
              <rect
                class="surface"
                {...area}
                x={area.x - 8}
                width={area.width + 16}
                onPointerUp={pick}
                onPointerMove={(event) => event.buttons === 1 && event.pointerType === "mouse" && pick(event)}
              />
            </>
          );
        }}
      </Plot>
      <small>
        <span>
          White's win percentage <b class="win">{percent(win === undefined ? null : win / 100, 0)}</b>
          {now?.eval && ` (${now.eval})`} {now?.mark && <MarkTag mark={now.mark} />}
        </span>
        <span class="push">{review.scorer}</span>
      </small>
    </div>
  );
}

/** Runs over plies, and is labelled in moves, which need not start at 1. */
function moveAxis(moves: Moved[]): Axis {
  const numbers = moves.map(moveNumber);
  const ticks = roundTicks(numbers[0] ?? 1, numbers.at(-1) ?? 1).map((number) => numbers.indexOf(number) + 1);
  return { from: 0, to: moves.length, ticks, format: (ply) => String(numbers[ply - 1]) };
}
