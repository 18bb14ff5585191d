import { useState } from "preact/hooks";
import type { RatedGame, RatingRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { href } from "../../shell/address";
import { Tag } from "../../ui/Facts";
import { count, DASH, words } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Notice";
import { Table } from "../../ui/Table";
import { Window } from "../../ui/Window";

export function RatedGames({ run }: { run: RatingRun }) {
  const source = useSource();
  const [shown, setShown] = useState(16);
  const running = run.status === "running";
  const load = useLoad(
    () => source.games(run.id),
    [source, run.id, running],
    () => (running ? 1000 : null),
  );
  return (
    <Window title="Games, newest first">
      <Loaded load={load}>
        {(games) =>
          games.length === 0 ? (
            <Empty>No game has begun.</Empty>
          ) : (
            <>
              <Table
                label="Games"
                rows={games.slice(-shown).reverse()}
                columns={[
                  {
                    head: "Game",
                    cell: (game) => (
                      <a href={href(["games", run.id, game.unit])}>
                        Pair {game.pair} as {game.side}
                      </a>
                    ),
                  },
                  { head: "Result", cell: (game) => <Result game={game} running={running} /> },
                  { head: "Use", cell: (game) => (running && game.use === "unused" ? DASH : game.use) },
                  { head: "Why", cell: (game) => game.exclusion?.cause ?? game.forfeit ?? words(game.ending) },
                  { head: "Opening", cell: (game) => game.opening },
                  { head: "Opponent", cell: (game) => game.opponent },
                  { head: "Plies", numeric: true, cell: (game) => count(game.plies) },
                ]}
              />
              {games.some((game) => game.use !== "counted") && (
                <small>
                  Only counted games are in the score. A pilot's games choose the opponent, and an unused one was begun
                  after the last counted pair.
                </small>
              )}
              {games.length > shown && (
                <button type="button" onClick={() => setShown(games.length + 1000)}>
                  Show all {count(games.length)} games
                </button>
              )}
            </>
          )
        }
      </Loaded>
    </Window>
  );
}

/** Stopped by hand, so that it goes on with the run. */
export function isPaused(game: RatedGame): boolean {
  return game.exclusion?.kind === "stopped";
}

function Result({ game, running }: { game: RatedGame; running: boolean }) {
  if (game.exclusion) {
    return isPaused(game) ? <Tag>paused</Tag> : <Tag tone="warn">excluded</Tag>;
  }
  if (game.result === "*") {
    return running ? <Tag tone="live">playing</Tag> : <Tag>unfinished</Tag>;
  }
  if (game.result === "1/2-1/2") {
    return <Tag>draw</Tag>;
  }
  return (game.result === "1-0") === (game.side === "white") ? <Tag tone="good">win</Tag> : <Tag tone="bad">loss</Tag>;
}
