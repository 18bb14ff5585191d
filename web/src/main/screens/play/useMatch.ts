import { useEffect, useMemo, useState } from "preact/hooks";
import { sideToMove } from "../../board/squares";
import { causeOf } from "../../data/useLoad";
import type { Rules } from "./rules";
import { type Match, restore, STORAGE_KEY, save } from "./saved";
import type { Stockfish } from "./stockfish";
import { STRENGTHS } from "./strengths";

/** A reply at once would look like part of the person's own move. */
const LEAST_THOUGHT_MS = 300;

/** The game in this browser's storage, with Stockfish answering whenever it is due. */
export function useMatch(rules: Rules, engine: Stockfish) {
  const [{ match, damage }, setStored] = useState(() => restore(rules));
  const [kept, setKept] = useState(true);
  const [elsewhere, setElsewhere] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  const replay = useMemo(() => rules.replay(match.fen, match.moves), [match]);

  const change = (next: Match) => {
    setKept(save(next));
    setFault(null);
    setElsewhere(false);
    setStored({ match: next });
  };
  const play = (uci: string) => {
    const moves = [...match.moves, uci];
    rules.replay(match.fen, moves);
    change({ ...match, moves });
  };

  const turns = [replay.start, ...replay.plies].map(({ fen }) => sideToMove(fen));
  const over = match.resigned || replay.ending !== null;
  const open = !over && !damage && !elsewhere;
  const thinking = open && turns.at(-1) !== match.side;
  const ownLast = turns.slice(0, -1).lastIndexOf(match.side);

  useEffect(() => {
    const strength = STRENGTHS[match.strength];
    if (!thinking || !strength) {
      return;
    }
    const search = new AbortController();
    const reply =
      Math.random() < strength.random
        ? replay.legal[Math.floor(Math.random() * replay.legal.length)]
        : engine.search(match.fen, match.moves, strength, search.signal);
    Promise.all([reply, new Promise((done) => setTimeout(done, LEAST_THOUGHT_MS))])
      .then(([uci]) => search.signal.aborted || play(uci ?? ""))
      .catch((cause) => search.signal.aborted || setFault(causeOf(cause)));
    return () => search.abort();
  }, [match, thinking]);

  useEffect(() => {
    // Two tabs that both played on would overwrite each other's moves.
    const notice = (event: StorageEvent) => event.key === STORAGE_KEY && setElsewhere(true);
    addEventListener("storage", notice);
    return () => removeEventListener("storage", notice);
  }, []);

  const withdraw = () =>
    change(match.resigned ? { ...match, resigned: false } : { ...match, moves: match.moves.slice(0, ownLast) });
  return {
    match,
    replay,
    damage,
    kept,
    elsewhere,
    fault,
    over,
    thinking,
    yourTurn: open && !thinking,
    play,
    start: change,
    retry: () => change({ ...match }),
    resign: open ? () => change({ ...match, resigned: true }) : undefined,
    takeBack: !elsewhere && (match.resigned || ownLast >= 0) ? withdraw : undefined,
    continueHere: () => {
      setStored(restore(rules));
      setElsewhere(false);
    },
  };
}

export type Playing = ReturnType<typeof useMatch>;
