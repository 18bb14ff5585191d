import { useState } from "preact/hooks";
import { MoveInput } from "../../../board/MoveInput";
import { sideToMove } from "../../../board/squares";
import type { Game, GameRun } from "../../../data/shapes";
import { type Actions, useSource } from "../../../data/source";
import { useAction } from "../../../data/useAction";
import { useLoad } from "../../../data/useLoad";
import { GameView } from "../../../game/GameView";
import { ReviewLink } from "../../../game/ReviewLink";
import { useGame } from "../../../game/useGame";
import { RunBar } from "../../../runs/RunBar";
import { StatusTag } from "../../../runs/StatusTag";
import { useRun } from "../../../runs/useRun";
import { href } from "../../../shell/address";
import { ActionButton, Failure } from "../../../ui/Action";
import { Tag } from "../../../ui/Facts";
import { Check } from "../../../ui/Field";
import { Cautions, Loaded } from "../../../ui/Notice";
import { REPLY_DELAY_MS } from "./NewModelGame";

interface Props {
  ply: number | null;
  actions: Actions;
}

export function ModelGame({ id, ...props }: Props & { id: string }) {
  const load = useRun(id, "game");
  return (
    <Loaded load={load} title="Play a model">
      {(run) => <Followed run={run} reload={load.reload} {...props} />}
    </Loaded>
  );
}

interface RunProps extends Props {
  run: GameRun;
  reload: () => void;
}

function Followed(props: RunProps) {
  const load = useGame(props.run, 0, props.reload);
  return (
    <Loaded load={load} title={props.run.subject}>
      {(game) => <Table game={game} connected={load.connected} {...props} />}
    </Loaded>
  );
}

/** The server says which moves are legal, and checks the one that is sent. */
function Table({ run, reload, game, connected, ply, actions }: RunProps & { game: Game; connected: boolean }) {
  const source = useSource();
  const action = useAction();
  const [arrows, setArrows] = useState(true);
  const side = game.black.spec === "human" ? "black" : "white";
  const fen = game.moves.at(-1)?.fen ?? game.opening.fen;
  const next = game.moves.length + 1;
  const running = run.status === "running" && game.result === "*";
  const due = running && sideToMove(fen) === side;
  // A game that has just started or resumed may not be waiting for its person yet.
  const { value: turn } = useLoad(
    () => source.turn(run.id),
    [source, run.id, next, due],
    ({ yours, waiting }) => (due && yours && !waiting ? 300 : null),
  );
  const yourTurn = due && turn?.yours && turn.waiting && turn.ply === next && !action.busy;
  const resign = async () => confirm("Resign this game?") && actions.resign(run.id).then(reload);

  const state = !connected ? (
    <Tag tone="bad">reconnecting</Tag>
  ) : running ? (
    <Tag tone={yourTurn ? "good" : "live"}>{yourTurn ? "your move" : "waiting"}</Tag>
  ) : (
    <StatusTag status={run.status} />
  );
  return (
    <div class={arrows ? "versus" : "versus bare"}>
      <GameView
        game={game}
        ply={ply}
        side={side}
        addressOf={(step) => href(["play", "model", run.id, ...(step === null ? [] : [step])])}
        title={run.subject}
        aside={<span role="status">{state}</span>}
        layer={(bottom) => (
          <MoveInput
            fen={fen}
            bottom={bottom}
            legal={yourTurn ? turn.legal.map(({ uci }) => uci) : []}
            onMove={(uci) => action.run(() => actions.move(run.id, uci, next))}
          />
        )}
      >
        <Failure of={action} />
        <Cautions texts={[turn?.yours === false && "This is not your game, so you can only watch it."]} />
        <RunBar run={run} onChange={reload} resumeWith={{ delay_ms: REPLY_DELAY_MS }}>
          <Check checked={arrows} onChange={setArrows}>
            Arrows
          </Check>
          {running ? (
            <ActionButton action={action} work={resign} working="Resigning…" disabled={!yourTurn}>
              Resign
            </ActionButton>
          ) : (
            <a class={run.resumable ? "button" : "button primary"} href={href(["play", "model"])}>
              New game
            </a>
          )}
          <ReviewLink run={run} />
        </RunBar>
      </GameView>
    </div>
  );
}
