import type { Weighed } from "../board/Arrows";
import { Bars } from "../board/Bars";
import type { AbstainSource, AnswerFitted } from "../data/shapes";
import { LOSSES_EXPLAINED } from "../grades/marks";
import { type Fact, Facts, Tag } from "../ui/Facts";
import { count, duration, fixed, percent } from "../ui/format";
import { Empty } from "../ui/Notice";
import { type Figures, labelFacts } from "./labels";
import "./decision.css";

/** One decision, from a game or a benchmark. */
/** Any kind of question, as far as its text goes. */
interface Asked {
  instructions: string;
  options?: { key: string; description: string }[];
  levels?: string[];
}

export interface Decision {
  legal: number;
  latencyMs: number | null;
  offered: number | null;
  moves: Weighed[];
  /** Why there are no probabilities, if there are none. */
  silence: string;
  cap?: number | null;
  /** Whether the window held fewer options than the cap allows. */
  narrowed?: boolean;
  confidence?: number | null;
  abstained?: boolean | null;
  abstainSource?: AbstainSource | null;
  fitted?: AnswerFitted | null;
  provider?: Figures;
  hasSet?: boolean;
  mate1?: number | null;
  depth?: number[] | null;
  prompt?: { state: string; questions: Asked[] };
}

interface Props {
  decision: Decision;
  lit: string | null;
  onPoint: (uci: string | null) => void;
  /** More to say, after the decision's own facts. */
  facts?: Fact[];
}

const RULES = { model: "by its own flag", floor: "by the confidence floor", fit: "by our fitted threshold" };
const DEPTHS = ["not within 2", "in 1", "in 2"];

export function DecisionPanel({ decision, lit, onPoint, facts = [] }: Props) {
  const { moves, abstained, abstainSource, cap, depth, fitted, narrowed } = decision;
  const set = moves.filter((move) => move.inSet).map((move) => move.san);
  return (
    <>
      <Facts
        tiles
        facts={[
          ["Confidence", percent(decision.confidence)],
          ["Offered / legal", `${count(decision.offered)} / ${count(decision.legal)}`],
          ["Latency", duration(decision.latencyMs)],
        ]}
      />
      <div class="options">
        {moves.length > 0 ? <Bars moves={moves} lit={lit} onPoint={onPoint} /> : <Empty>{decision.silence}</Empty>}
      </div>
      {moves.some((move) => move.loss !== undefined) && <small>{LOSSES_EXPLAINED}</small>}
      <Facts
        facts={[
          [
            "Abstained",
            abstainSource ? (
              <>
                <b>{abstained ? "Yes" : "No"}</b>, {RULES[abstainSource]}
                {abstained && " (still counts)"}
              </>
            ) : null,
          ],
          [fitted ? "Our prediction set" : "Prediction set", decision.hasSet ? set.join(", ") || "empty" : null],
          fitted != null && [
            "Our fit",
            <>
              Probabilities at temperature {fixed(fitted.temperature)}{" "}
              {fitted.seen && <Tag tone="warn">fitted on this position</Tag>}
            </>,
          ],
          ...labelFacts(decision.provider ?? {}),
          narrowed === true && ["Narrowed", `Its window held ${count(decision.offered)} options, forcing moves first`],
          !narrowed && cap != null && cap < decision.legal && ["Option cap", `${cap}, forcing moves first`],
          decision.mate1 != null && ["Mate in one?", `${percent(decision.mate1)} yes`],
          depth != null && ["Mate how soon?", depth.map((p, level) => `${percent(p, 0)} ${DEPTHS[level]}`).join(", ")],
          ...facts,
        ]}
      />
      <details>
        <summary>The exact text that it read</summary>
        <pre class="well" tabIndex={0}>
          {decision.prompt ? textOf(decision.prompt) : "No model was asked."}
        </pre>
      </details>
    </>
  );
}

function textOf({ state, questions }: { state: string; questions: Asked[] }): string {
  const asked = questions.map(({ instructions, options = [], levels = [] }) =>
    [instructions, ...options.map((option) => `${option.key}: ${option.description}`), ...levels].join("\n"),
  );
  return [state, ...asked].join("\n\n");
}
