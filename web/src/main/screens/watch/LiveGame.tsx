import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useAction } from "../../data/useAction";
import { GameView } from "../../game/GameView";
import { ReviewLink } from "../../game/ReviewLink";
import { useGame } from "../../game/useGame";
import { RunBar } from "../../runs/RunBar";
import { StatusTag } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import { href, replace } from "../../shell/address";
import { Failure } from "../../ui/Action";
import { Tag } from "../../ui/Facts";
import { Loaded, Problem } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { keepPace, keptPace, SPEEDS } from "./pace";

export function LiveGame({ id, ply }: { id: string; ply: number | null }) {
  const { actions } = useSource();
  const load = useRun(id, "game");
  const toPlay = actions !== null && load.value !== undefined && awaitsAPerson(load.value);
  useLayoutEffect(() => {
    if (toPlay) {
      replace(href(["play", "model", id, ...(ply === null ? [] : [ply])]));
    }
  }, [toPlay]);
  return toPlay ? null : (
    <Loaded load={load} title="Watch">
      {(run) => <Table run={run} ply={ply} reload={load.reload} />}
    </Loaded>
  );
}

/** Such a game belongs on the screen where one can move. */
function awaitsAPerson({ status, settings: { white, black } }: GameRun): boolean {
  return status !== "finished" && [white, black].some((player) => player.spec === "human");
}

function Table({ run, ply, reload }: { run: GameRun; ply: number | null; reload: () => void }) {
  const { actions } = useSource();
  const game = useGame(run, 0, reload);
  const pacing = useAction();
  const { pace } = run;
  useLayoutEffect(() => {
    if (pace) {
      keepPace(run.id, pace);
    }
  }, [pace?.paused, pace?.delay_ms]);
  // Changes take turns, so that a press made while another is on its way is not lost.
  const last = useRef(Promise.resolve());
  const change = (request: { action?: "pause" | "play" | "step"; delay_ms?: number }) => {
    const send = async () => {
      if (actions) {
        keepPace(run.id, await actions.pace(run.id, request));
        reload();
      }
    };
    last.current = last.current.then(() => pacing.run(send));
  };

  const controls = (
    <>
      <RunBar run={run} onChange={reload} resumeWith={keptPace(run.id)}>
        {actions && pace && run.status === "running" && (
          <>
            <button
              type="button"
              class="primary wide"
              onClick={() => change({ action: pace.paused ? "play" : "pause" })}
            >
              {pace.paused ? "Play" : "Pause"}
            </button>
            <button type="button" onClick={() => change({ action: "step" })}>
              Step
            </button>
            <select
              aria-label="Speed"
              class="snug"
              value={pace.delay_ms}
              onChange={(event) => change({ delay_ms: Number(event.currentTarget.value) })}
            >
              {Object.entries<string>({ [pace.delay_ms]: `${pace.delay_ms} ms`, ...SPEEDS }).map(([delay, name]) => (
                <option key={delay} value={delay}>
                  {name}
                </option>
              ))}
            </select>
          </>
        )}
        <ReviewLink run={run} />
      </RunBar>
      <Failure of={pacing} />
    </>
  );
  const state = !game.connected ? (
    <Tag tone="bad">reconnecting</Tag>
  ) : pace?.paused && run.status === "running" ? (
    <Tag tone="warn">paused</Tag>
  ) : (
    <StatusTag status={run.status} />
  );

  if (!game.value) {
    return (
      <Window title={run.subject} aside={state} class="narrow">
        {game.error ? <Problem text={game.error} /> : <p class="muted">Seating the players…</p>}
        {controls}
      </Window>
    );
  }
  return (
    <GameView
      game={game.value}
      ply={ply}
      addressOf={(step) => href(step === null ? ["watch", run.id] : ["watch", run.id, step])}
      title={run.subject}
      aside={state}
    >
      {controls}
      <Problem text={game.error} />
    </GameView>
  );
}
