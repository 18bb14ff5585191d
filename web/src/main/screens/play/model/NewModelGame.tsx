import { useState } from "preact/hooks";
import { type Actions, useSource } from "../../../data/source";
import { useAction } from "../../../data/useAction";
import { useLoad } from "../../../data/useLoad";
import { PlayerSelect, usePlayers } from "../../../runs/PlayerSelect";
import { StatusTag } from "../../../runs/StatusTag";
import { useSettings } from "../../../runs/settings";
import { go, href } from "../../../shell/address";
import { ActionButton, ActionForm } from "../../../ui/Action";
import { Select } from "../../../ui/Field";
import { moment } from "../../../ui/format";
import { Empty, Loaded } from "../../../ui/Notice";
import { Window } from "../../../ui/Window";
import { SET_BY_FORM } from "../../watch/pace";
import { drawSide, SIDES } from "../sides";
import "../../../runs/runs.css";

/** Long enough to see one's own move land before the reply. */
export const REPLY_DELAY_MS = 300;
const RECENT_GAMES = 100;

export function NewModelGame({ actions }: { actions: Actions }) {
  const load = usePlayers();
  const [model, setModel] = useState("one-ply");
  const [side, setSide] = useState("white");
  const settings = useSettings("game", { without: SET_BY_FORM });
  const action = useAction();

  const start = async () => {
    const [white, black] = drawSide(side) === "white" ? ["human", model] : [model, "human"];
    const run = await actions.start({ kind: "game", white, black, delay_ms: REPLY_DELAY_MS, ...settings.values });
    go(href(["play", "model", run.id]));
  };
  return (
    <div class="columns loose">
      <Window title="Play a model">
        <p>After each of its moves you see the probability that it gave to every option.</p>
        <Loaded load={load}>
          {(players) => (
            <ActionForm action={action} onSubmit={start}>
              <PlayerSelect label="Opponent" players={players} value={model} onChange={setModel} />
              <Select label="You play" options={SIDES} value={side} onChange={setSide} />
              {settings.fields}
              <div class="row">
                <ActionButton action={action} working="Starting…" primary>
                  Start the game
                </ActionButton>
                <a class="button" href={href(["play"])}>
                  Play Stockfish instead
                </a>
              </div>
            </ActionForm>
          )}
        </Loaded>
      </Window>
      <Window title="Your unfinished games">
        <Unfinished />
      </Window>
    </div>
  );
}

function Unfinished() {
  const source = useSource();
  const load = useLoad(async () => {
    const open = (await source.runs("game", RECENT_GAMES)).filter((run) => run.status === "running" || run.resumable);
    const turns = await Promise.all(open.map((run) => source.turn(run.id)));
    return open.filter((_, index) => turns[index]?.yours);
  }, [source]);
  return (
    <Loaded load={load}>
      {(runs) =>
        runs.length === 0 ? (
          <Empty>
            None. Finished games are kept under <a href={href(["games"])}>Games</a>.
          </Empty>
        ) : (
          <ul class="runs well">
            {runs.map((run) => (
              <li key={run.id} class="row">
                <a href={href(["play", "model", run.id])}>{run.subject}</a>
                <StatusTag status={run.status} />
                <small class="push">{moment(run.started_at)}</small>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
