import { useState } from "preact/hooks";
import type { Actions } from "../../data/source";
import { PlayerSelect, usePlayers } from "../../runs/PlayerSelect";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { Loaded } from "../../ui/Notice";

export function NewRating({ actions }: { actions: Actions }) {
  const load = usePlayers();
  const [model, setModel] = useState("one-ply");
  const [reference, setReference] = useState("auto");
  const settings = useSettings("rating", {
    main: ["target", "max_games", "max_cost"],
    without: ["model", "reference"],
  });
  const request = { kind: "rating" as const, model, reference, ...settings.values };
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
          {settings.fields}
        </RunForm>
      )}
    </Loaded>
  );
}
