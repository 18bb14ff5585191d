import { useEffect, useState } from "preact/hooks";
import type { BriefRun, Game, GameEvent } from "../data/shapes";
import { useSource } from "../data/source";
import { causeOf, type Load, Refused } from "../data/useLoad";

/** A game, with each new move as it is committed. `onRest` is told when its run stops running. */
export function useGame(run: BriefRun, unit: number, onRest: () => void): Load<Game> & { connected: boolean } {
  const source = useSource();
  const [game, setGame] = useState<Game>();
  const [error, setError] = useState<string | null>(null);
  const [connected, setConnected] = useState(true);
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);
  const running = run.status === "running";

  useEffect(() => {
    let open = true;
    let stop = () => {};
    const read = async (tries: number) => {
      try {
        const found = await source.game(run.id, unit);
        if (!open) {
          return;
        }
        // A resumed game still bears its last stop, until its next move.
        setGame(running && run.kind === "game" && found.result === "*" ? { ...found, exclusion: null } : found);
        setError(null);
        setConnected(true);
        if (running && found.result === "*") {
          stop = source.follow(run.id, unit, found.last_event, {
            onEvent: (event) => setGame((old) => old && after(old, event)),
            onConnection: setConnected,
            onEnd: onRest,
          });
        }
      } catch (fault) {
        // A run that has just started may not have seated its players yet.
        const early = running && fault instanceof Refused;
        if (open) {
          setError(early && tries < 10 ? null : causeOf(fault));
          if (early || !(fault instanceof Refused)) {
            const timer = setTimeout(read, Math.min(200 * tries, 2000), tries + 1);
            stop = () => clearTimeout(timer);
          }
        }
      }
    };
    read(1);
    return () => {
      open = false;
      stop();
    };
  }, [source, run.id, unit, running || run.last_event, reloads]);

  return { value: game, error, reload, connected };
}

function after(game: Game, event: GameEvent): Game {
  if (event.type === "moved") {
    // The first move of a stream may be one that the game already holds.
    return event.ply === game.moves.length + 1 ? { ...game, moves: [...game.moves, event], exclusion: null } : game;
  }
  const { result, ending, exclusion, forfeit } = event;
  return { ...game, result, ending, exclusion, forfeit };
}
