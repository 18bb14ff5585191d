import { useState } from "preact/hooks";
import type { Actions } from "../../data/source";
import { PlayerSelect, usePlayers } from "../../runs/PlayerSelect";
import { RunForm } from "../../runs/RunForm";
import { FORMAT, MAX_CALLS, MAX_COST, SEED, useSettings } from "../../runs/settings";
import { Check, Select } from "../../ui/Field";
import { Loaded } from "../../ui/Notice";
import { SPEEDS, USUAL_DELAY_MS } from "./pace";

const FEN = { name: "fen", label: "First position, as FEN", placeholder: "the usual start" };

export function NewGame({ actions }: { actions: Actions }) {
  const load = usePlayers();
  const [white, setWhite] = useState("one-ply");
  const [black, setBlack] = useState("stockfish-lite:elo=1320");
  const [delay, setDelay] = useState(String(USUAL_DELAY_MS));
  const [paused, setPaused] = useState(false);
  const [mateQuestions, setMateQuestions] = useState(false);
  const start = useSettings([FEN]);
  const more = useSettings([FORMAT, SEED, MAX_COST, MAX_CALLS]);
  const request = {
    kind: "game",
    white,
    black,
    delay_ms: Number(delay),
    paused,
    mate_questions: mateQuestions,
    ...start.values,
    ...more.values,
  };
  return (
    <Loaded load={load}>
      {(players) => (
        <RunForm actions={actions} requests={[request]} submit="Start the game">
          <PlayerSelect label="White" players={players} value={white} onChange={setWhite} />
          <PlayerSelect label="Black" players={players} value={black} onChange={setBlack} />
          <Select label="Speed" options={SPEEDS} value={delay} onChange={setDelay} />
          <Check checked={paused} onChange={setPaused}>
            Begin paused, and step move by move
          </Check>
          <details>
            <summary>More settings</summary>
            <div class="stack">
              {start.fields}
              {more.fields}
              <Check checked={mateQuestions} onChange={setMateQuestions}>
                Also ask whether there is a mate, and how soon
              </Check>
            </div>
          </details>
        </RunForm>
      )}
    </Loaded>
  );
}
