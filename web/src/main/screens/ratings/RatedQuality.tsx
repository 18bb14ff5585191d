import type { RatingRun } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { GradeButton } from "../../grades/GradeButton";
import { MARKS_EXPLAINED } from "../../grades/marks";
import { LossChart, RIVALS_EXPLAINED, RivalTable } from "../../grades/Rivals";
import { plural } from "../../ui/format";
import { Cautions, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";

/** The rated player's moves over all graded games. The run must be at rest. */
export function RatedQuality({ run }: { run: RatingRun }) {
  const source = useSource();
  const { actions } = source;
  const load = useLoad(() => source.gameGrades(run.id), [source, run.id, run.last_event]);
  if (!actions && !load.error && !load.value?.graded) {
    return null;
  }
  const scorer = load.value?.scorer;
  return (
    <Window title={scorer ? `Move quality, by ${scorer.build} at depth ${scorer.depth}` : "Move quality"}>
      <Loaded load={load}>
        {(grades) => (
          <>
            {grades?.players.map((player) => (
              <>
                <p class="lede well">{player.verdict}</p>
                {player.games > 1 && <LossChart name={player.name} of={player} />}
                <Cautions texts={grades.cautions} />
                {player.games > 1 && <RivalTable name={player.name} of={player} />}
                <small>
                  {MARKS_EXPLAINED} {RIVALS_EXPLAINED} Intervals resample whole games.
                </small>
              </>
            ))}
            {actions && grades && grades.graded < grades.games && (
              <GradeButton actions={actions} run={run} onEnd={load.reload}>
                {`Grade ${plural(grades.games - grades.graded, grades.graded > 0 ? "more game" : "game")}`}
              </GradeButton>
            )}
          </>
        )}
      </Loaded>
    </Window>
  );
}
