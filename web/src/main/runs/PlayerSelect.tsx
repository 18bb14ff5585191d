import { useState } from "preact/hooks";
import type { ListedEngine, ListedModel } from "../data/shapes";
import { useSource } from "../data/source";
import { type Load, useFreshOnReturn, useLoad } from "../data/useLoad";
import { Field, Select, TextInput } from "../ui/Field";

import { NotReady } from "./NotReady";
import { nameOf } from "./StatusTag";

interface Players {
  models: ListedModel[];
  engines: ListedEngine[];
}

export function usePlayers(): Load<Players> {
  const source = useSource();
  const load = useLoad(async () => {
    const [models, engines] = await Promise.all([source.models(), source.engines()]);
    return { models, engines };
  }, [source]);
  return useFreshOnReturn(load);
}

export function labelOf(card: ListedModel): string {
  return (card.declaration ? nameOf(card.declaration) : card.name) + (card.ready ? "" : " (not ready)");
}

const PRECISIONS = { "": "float32", int8: "int8: faster, less exact" };

interface Props {
  label: string;
  players: Players;
  /** As the command line writes a player, such as `stockfish-lite:elo=1320`. */
  value: string;
  onChange: (spec: string) => void;
  /** Further choices, ahead of the players. */
  extra?: Record<string, string>;
}

/** The one picker of a model, a baseline or an engine. One that is not ready can be chosen, and then says why. */
export function PlayerSelect({ label, players, value, onChange, extra = {} }: Props) {
  const [name = "", given = ""] = value.split(":");
  const [strength, setStrength] = useState(() => Object.fromEntries(new URLSearchParams(given.replaceAll(",", "&"))));
  const isEngine = (player: string) => players.engines.some((engine) => engine.name === player);
  const choose = (player: string, settings: Record<string, string>) => {
    setStrength(settings);
    const said = Object.entries(settings).filter(([, text]) => text !== "");
    onChange(
      isEngine(player) && said.length > 0 ? `${player}:${said.map((pair) => pair.join("=")).join(",")}` : player,
    );
  };
  const setting = (key: string) => ({
    value: strength[key] ?? "",
    onChange: (text: string) => choose(name, { ...strength, [key]: text }),
  });
  const models = (baseline: boolean) =>
    players.models
      .filter((card) => (card.declaration?.kind === "baseline") === baseline)
      .map((card) => (
        <option key={card.name} value={card.name}>
          {labelOf(card)}
        </option>
      ));
  const model = players.models.find((card) => card.name === name);

  return (
    <div class="player-select">
      <Field label={label} hint={model?.declaration?.description}>
        {(id) => (
          <select id={id} value={name} onChange={(event) => choose(event.currentTarget.value, strength)}>
            {Object.entries(extra).map(([key, text]) => (
              <option key={key} value={key}>
                {text}
              </option>
            ))}
            <optgroup label="Models">{models(false)}</optgroup>
            <optgroup label="Baselines">{models(true)}</optgroup>
            {players.engines.length > 0 && (
              <optgroup label="Engines">
                {players.engines.map((engine) => (
                  <option key={engine.name} value={engine.name}>
                    {engine.title + (engine.ready ? "" : " (not ready)")}
                  </option>
                ))}
              </optgroup>
            )}
          </select>
        )}
      </Field>
      <NotReady card={[...players.models, ...players.engines].find((card) => card.name === name)} />
      {model?.local && model.ready && (
        <Select
          label="Precision"
          options={PRECISIONS}
          value={given}
          onChange={(precision) => onChange(precision ? `${name}:${precision}` : name)}
        />
      )}
      {isEngine(name) && (
        <div class="strength">
          <TextInput label="Elo" numeric="whole" placeholder="full" {...setting("elo")} />
          <TextInput label="Nodes" numeric="whole" placeholder="default" {...setting("nodes")} />
          <TextInput label="Random share" numeric="decimal" placeholder="0" {...setting("random")} />
        </div>
      )}
    </div>
  );
}
