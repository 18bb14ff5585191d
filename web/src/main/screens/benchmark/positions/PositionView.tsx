import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Arrows } from "../../../board/Arrows";
import { Board } from "../../../board/Board";
import { usePointed } from "../../../board/pointing";
import { sideToMove } from "../../../board/squares";
import type { BenchmarkRun, PositionDetail } from "../../../data/shapes";
import { type Decision, DecisionPanel } from "../../../decision/DecisionPanel";
import { givesCheck, numbered } from "../../../decision/notation";
import { Stepper } from "../../../decision/Stepper";
import { nameOf } from "../../../runs/StatusTag";
import { Tag, type Tone } from "../../../ui/Facts";
import { capital, groupName } from "../../../ui/format";
import { Cautions } from "../../../ui/Notice";
import { Window } from "../../../ui/Window";

type Outcome = PositionDetail["outcome"];

const TONES: Record<Outcome, Tone> = { right: "good", wrong: "bad", refused: "warn", quiet: "plain" };

export function OutcomeTag({ outcome }: { outcome: Outcome }) {
  return <Tag tone={TONES[outcome]}>{outcome}</Tag>;
}

function decisionOf(position: PositionDetail): Decision {
  return {
    legal: position.legal,
    latencyMs: position.latency_ms,
    offered: position.options.length,
    moves: position.options.flatMap(({ probability, mate_in, in_prediction_set, ...option }) =>
      probability === null
        ? []
        : [
            {
              ...option,
              probability,
              inSet: in_prediction_set === true,
              note: option.key ? "key" : mate_in === null ? undefined : `mates in ${mate_in}`,
            },
          ],
    ),
    silence:
      position.refusal === null ? "No move was asked for." : `It refused, which counts as wrong: ${position.refusal}`,
    confidence: position.confidence,
    abstained: position.abstained,
    abstainSource: position.abstain_source,
    fitted: position.fitted,
    provider: position.provider,
    hasSet: position.options.some((option) => option.in_prediction_set !== null),
    mate1: position.mate1,
    depth: position.depth,
    prompt: position,
  };
}

interface Props {
  run: BenchmarkRun;
  position: PositionDetail;
  /** Whether it was picked from the list, which on a phone is far below the board. */
  reveal: boolean;
  children: ComponentChildren;
}

export function PositionView({ run, position, reveal, children }: Props) {
  const [step, setStep] = useState(0);
  const [lit, setLit] = usePointed(step);
  const decision = decisionOf(position);
  const mover = sideToMove(position.fen);
  const { line, keys } = position;
  // The options belong to the first position, so pointing at one goes back to it.
  const ply = lit ? undefined : line[step - 1];
  const walk = (to: number) => {
    setLit(null);
    setStep(to);
  };
  return (
    <>
      <Window
        title={`${capital(mover)} to move: ${groupName(position.group).toLowerCase()}`}
        reveal={reveal}
        aside={position.hard && <Tag tone="warn">hard</Tag>}
      >
        <Board fen={ply?.fen ?? position.fen} bottom={mover} lastMove={ply?.uci} check={givesCheck(ply)}>
          {!ply && <Arrows moves={decision.moves} fen={position.fen} bottom={mover} lit={lit} />}
        </Board>
        {line.length === 0 ? (
          <p class="no-line muted">No mate within {run.settings.horizon} moves, so no move is right or wrong.</p>
        ) : (
          <div class="row forced-line">
            Forced line
            {line.map((each, index) => (
              <button key={each.fen} type="button" aria-pressed={step === index + 1} onClick={() => walk(index + 1)}>
                {index % 2 === 0 ? numbered(each) : each.san}
              </button>
            ))}
            <div class="push">
              <Stepper at={step} last={line.length} onStep={walk} />
            </div>
          </div>
        )}
        <div class="row">
          {children}
          <small class="push">
            {position.set}, {position.id}
          </small>
        </div>
      </Window>
      <Window
        title={`Decision of ${nameOf(run.settings.declaration)}`}
        aside={<OutcomeTag outcome={position.outcome} />}
      >
        <p class="row verdict">
          <span class={position.outcome === "right" ? "key" : "chosen"}>
            Chose <b>{position.chosen ?? "nothing"}</b>
          </span>
          {keys.length > 0 && (
            <span class="key push">
              {keys.length > 1 ? "Keys" : "Key"} <b>{keys.join(", ")}</b>
            </span>
          )}
        </p>
        <DecisionPanel decision={decision} lit={lit} onPoint={setLit} />
        <Cautions texts={[run.settings.declaration.caveat]} />
      </Window>
    </>
  );
}
