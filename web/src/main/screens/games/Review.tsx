import type { GameRun, RatingRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { GameView } from "../../game/GameView";
import { useGame } from "../../game/useGame";
import { Download } from "../../runs/Downloads";
import { runAddress } from "../../runs/kinds";
import { useRun } from "../../runs/useRun";
import { href } from "../../shell/address";
import { Tag } from "../../ui/Facts";
import { Loaded } from "../../ui/Notice";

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
  return (
    <Loaded load={load} title="Review">
      {(game) => (
        <GameView
          game={game}
          ply={ply}
          side={game.rated?.side}
          addressOf={(step) => href(["games", run.id, unit, ...(step === null ? [] : [step])])}
          title={game.rated ? `Review: pair ${game.rated.pair}, ${game.rated.opening}` : `Review: ${run.subject}`}
          aside={!load.connected && <Tag tone="bad">reconnecting</Tag>}
        >
          <div class="row">
            <Download url={source.pgnUrl(run.id, unit)} name={`${run.id}-${unit}`} format="pgn" />
            {(game.rated || run.status !== "finished") && (
              <a class="button" href={runAddress(run)}>
                {game.rated ? "Back to the rating" : "Watch"}
              </a>
            )}
            <small class="push">Step with the ← and → keys</small>
          </div>
        </GameView>
      )}
    </Loaded>
  );
}
