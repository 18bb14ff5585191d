import type { GameRun, RatingRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { GameView } from "../../game/GameView";
import { useGame } from "../../game/useGame";
import { GradeButton } from "../../grades/GradeButton";
import { Download } from "../../runs/Downloads";
import { runAddress } from "../../runs/kinds";
import { useRun } from "../../runs/useRun";
import { href } from "../../shell/address";
import { Tag } from "../../ui/Facts";
import { Loaded } from "../../ui/Notice";
import { Sides } from "./Sides";

interface Props {
  unit: number;
  ply: number | null;
}

export function Review({ id, ...place }: Props & { id: string }) {
  const load = useRun(id, "game", "rating");
  return (
    <Loaded load={load} title="Review">
      {(run) => <Reviewed run={run} reload={load.reload} {...place} />}
    </Loaded>
  );
}

function Reviewed({ run, reload, unit, ply }: Props & { run: GameRun | RatingRun; reload: () => void }) {
  const source = useSource();
  const load = useGame(run, unit, reload);
  const addressOf = (step: number | null) => href(["games", run.id, unit, ...(step === null ? [] : [step])]);
  return (
    <Loaded load={load} title="Review">
      {(game) => (
        <>
          <GameView
            game={game}
            review={game.review}
            ply={ply}
            side={game.rated?.side}
            addressOf={addressOf}
            title={game.rated ? `Review: pair ${game.rated.pair}, ${game.rated.opening}` : `Review: ${run.subject}`}
            aside={!load.connected && <Tag tone="bad">reconnecting</Tag>}
          >
            {source.actions && !game.review && run.status !== "running" && game.moves.length > 0 && (
              <GradeButton actions={source.actions} run={run} unit={unit} onEnd={load.reload}>
                Grade this game
              </GradeButton>
            )}
            <div class="row">
              <Download url={source.pgnUrl(run.id, unit)} name={`${run.id}-${unit}`} format="pgn" />
              {(game.rated || run.status !== "finished") && (
                <a class="button" href={runAddress(run)}>
                  {game.rated ? "Back to the rating" : "Watch"}
                </a>
              )}
              <small class="push for-keys">Step with the ← and → keys</small>
            </div>
          </GameView>
          {game.review && (
            <Sides game={game} review={game.review} at={ply ?? game.moves.length} addressOf={addressOf} />
          )}
        </>
      )}
    </Loaded>
  );
}
