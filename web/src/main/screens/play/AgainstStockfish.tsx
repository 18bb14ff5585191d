import { useEffect, useState } from "preact/hooks";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { href } from "../../shell/address";
import { Cautions, Problem } from "../../ui/Notice";
import { saveFile } from "../../ui/saveFile";
import { Window } from "../../ui/Window";
import { MatchView } from "./MatchView";
import { NewMatch } from "./NewMatch";
import { loadRules, type Rules } from "./rules";
import { Stockfish } from "./stockfish";
import { ENGINE_TITLE } from "./strengths";
import { type Playing, useMatch } from "./useMatch";

interface Kit {
  rules: Rules;
  engine: Stockfish;
}

/** Everything is fetched before the board shows, so that a game needs the server no more. */
export function AgainstStockfish() {
  const [visit] = useState(() => new AbortController());
  useEffect(() => () => visit.abort(), []);
  const { value: kit, error } = useLoad<Kit>(async () => {
    const rules = await loadRules();
    return { rules, engine: await Stockfish.start(visit.signal) };
  }, []);
  if (kit) {
    return <Table {...kit} />;
  }
  return (
    <Window title={`Play ${ENGINE_TITLE}`} class="narrow">
      {error ? (
        <>
          <Problem text={error} />
          <p>
            You can still read the <a href={href(["results"])}>results</a> and the <a href={href(["games"])}>games</a>.
          </p>
        </>
      ) : (
        <p class="muted">Loading the rules and the engine, about 2 MB…</p>
      )}
    </Window>
  );
}

function Table({ rules, engine }: Kit) {
  const { actions } = useSource();
  const game = useMatch(rules, engine);
  return (
    <MatchView game={game} rules={rules} notices={<Notices game={game} />}>
      <Window title="New game">
        <NewMatch game={game} rules={rules} />
      </Window>
      <Window title="Your opponent">
        <p>
          This is the <b>Lite</b> build of Stockfish 19, and it runs in your browser. Laboratory ratings name their own
          build. Its Elo settings are nominal, and are not human ratings.
        </p>
        <p>
          Stockfish is free software: <a href="engine/Copying.txt">licence (GPL-3.0)</a> and{" "}
          <a href="https://github.com/nmrugg/stockfish.js/tree/v19.0.0">source of this build</a>.
        </p>
        {actions && (
          <div class="row">
            <a class="button" href={href(["play", "model"])}>
              Play a model instead
            </a>
          </div>
        )}
      </Window>
    </MatchView>
  );
}

function Notices({ game }: { game: Playing }) {
  const { damage, fault } = game;
  const remedy = (text: string, work: () => void) => (
    <div class="row">
      <button type="button" onClick={work}>
        {text}
      </button>
    </div>
  );
  return (
    <>
      <Problem text={damage && `Your saved game cannot be read: ${damage.cause}.\nStarting a new game replaces it.`} />
      {damage && remedy("Download what was saved", () => saveFile("oneply-saved-game.txt", damage.text))}
      <Problem text={fault} />
      {fault && remedy("Try again", game.retry)}
      <Cautions
        texts={[
          !game.kept && "This browser does not let the page store the game, so a reload will lose it.",
          game.elsewhere && "This game has gone on in another tab.",
        ]}
      />
      {game.elsewhere && remedy("Continue here", game.continueHere)}
    </>
  );
}
