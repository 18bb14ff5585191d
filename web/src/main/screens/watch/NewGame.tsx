import { useState } from "preact/hooks";
import type { Actions } from "../../data/source";
import { PlayerSelect, usePlayers } from "../../runs/PlayerSelect";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { Check, Select } from "../../ui/Field";
import { Loaded } from "../../ui/Notice";
import { SET_BY_FORM, SPEEDS, USUAL_DELAY_MS } from "./pace";

export function NewGame({ actions }: { actions: Actions }) {
  const load = usePlayers();
  const [white, setWhite] = useState("one-ply");
  const [black, setBlack] = useState("stockfish-lite:elo=1320");
  const [delay, setDelay] = useState(String(USUAL_DELAY_MS));
  const [paused, setPaused] = useState(false);
  const settings = useSettings("game", { without: SET_BY_FORM });
  const request = {
    kind: "game" as const,
    white,
    black,
    delay_ms: Number(delay),
    paused,
    ...settings.values,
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
          {settings.fields}
        </RunForm>
      )}
    </Loaded>
  );
}
