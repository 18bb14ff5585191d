import type { GameRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useAction } from "../../data/useAction";
import { GameView } from "../../game/GameView";
import { useGame } from "../../game/useGame";
import { RunBar } from "../../runs/RunBar";
import { StatusTag } from "../../runs/StatusTag";
import { useRun } from "../../runs/useRun";
import { href } from "../../shell/address";
import { Tag } from "../../ui/Facts";
import { Loaded, Problem } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { SPEEDS, USUAL_DELAY_MS } from "./pace";

export function LiveGame({ id, ply }: { id: string; ply: number | null }) {
  const load = useRun(id, "game");
  return (
    <Loaded load={load} title="Watch">
      {(run) => <Table run={run} ply={ply} reload={load.reload} />}
    </Loaded>
  );
}

function Table({ run, ply, reload }: { run: GameRun; ply: number | null; reload: () => void }) {
  const { actions } = useSource();
  const game = useGame(run, 0, reload);
  const pacing = useAction();
  const { pace } = run;
  const change = (request: { action?: "pause" | "play" | "step"; delay_ms?: number }) =>
    pacing.run(async () => actions?.pace(run.id, request).then(reload));

  const controls = (
    <>
      <RunBar run={run} onChange={reload} resumeWith={{ delay_ms: USUAL_DELAY_MS }}>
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
      </RunBar>
      <Problem text={pacing.error} />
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
