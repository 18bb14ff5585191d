import { useState } from "preact/hooks";
import type { Actions } from "../../data/source";
import { PlayerSelect, usePlayers } from "../../runs/PlayerSelect";
import { RunForm } from "../../runs/RunForm";
import { CONCURRENCY, FORMAT, MAX_CALLS, MAX_COST, SEED, type Setting, useSettings } from "../../runs/settings";
import { Loaded } from "../../ui/Notice";

const MAIN: Setting[] = [
  { name: "target", label: "Stop at ± Elo", numeric: "decimal", placeholder: "100" },
  { name: "max_games", label: "Most games", numeric: "whole", placeholder: "default" },
  MAX_COST,
];

const MORE: Setting[] = [
  { name: "on_exclusion", label: "An excluded game", options: { end: "Ends the run", bound: "Widens the bounds" } },
  {
    name: "on_refusal",
    label: "A refusal to move",
    options: { exclude: "Excludes the game", forfeit: "Loses the game" },
  },
  FORMAT,
  SEED,
  MAX_CALLS,
  CONCURRENCY,
];

export function NewRating({ actions }: { actions: Actions }) {
  const load = usePlayers();
  const [model, setModel] = useState("one-ply");
  const [reference, setReference] = useState("auto");
  const main = useSettings(MAIN);
  const more = useSettings(MORE);
  const request = { kind: "rating", model, reference, ...main.values, ...more.values };
  return (
    <Loaded load={load}>
      {(players) => (
        <RunForm actions={actions} requests={[request]} submit="Start the experiment">
          <PlayerSelect label="Player to rate" players={players} value={model} onChange={setModel} />
          <PlayerSelect
            label="Opponent"
            players={players}
            value={reference}
            onChange={setReference}
            extra={{ auto: "A Stockfish chosen by a short pilot" }}
          />
          {main.fields}
          <details>
            <summary>More settings</summary>
            {more.fields}
          </details>
        </RunForm>
      )}
    </Loaded>
  );
}
