import type { Game, GameEnd, Moved } from "../data/shapes";
import type { Decision } from "../decision/DecisionPanel";
import { labelCautions } from "../decision/labels";
import { count, duration, plural, words } from "../ui/format";

const WINNERS: Record<string, string> = { "1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Draw" };

export function resultText(result: string): string {
  return result.replaceAll("1/2", "½").replace("-", "–");
}

/** Null for a game that goes on. */
export function endText({ result, ending, exclusion, forfeit }: GameEnd): string | null {
  if (result === "*") {
    return exclusion && `No result: ${exclusion.cause}`;
  }
  return `${resultText(result)}. ${WINNERS[result]}${ending ? ` by ${words(ending)}` : forfeit ? `: ${forfeit}` : ""}`;
}

function silenceOf({ source, search }: Moved): string {
  const reach = search?.depth == null ? "" : ` to depth ${search.depth}, over ${count(search.nodes)} nodes`;
  return {
    book: "A move from the opening book. Nobody was asked.",
    forced: "The only legal move, played without a call.",
    engine: `The engine searched${reach}. It gives no probabilities.`,
    random: "One of this engine's share of random moves.",
    person: "A person played this move.",
    model: "No probabilities were recorded.",
  }[source];
}

function isNarrowed({ judgment, legal }: Moved): boolean {
  return judgment !== null && judgment.offered < Math.min(legal, judgment.cap ?? legal);
}

export function caveatsOf({ white, black, moves }: Game): string[] {
  const narrowed = moves.filter(isNarrowed).length;
  const said = new Set([white, black].flatMap(({ model }) => (model?.caveat ? `${model.name}: ${model.caveat}` : [])));
  const help = `At ${plural(narrowed, "move")} a model's window had no room for every option. Offering forcing moves first is help from the harness.`;
  const labels = [...new Set(moves.map(({ player }) => player))].flatMap((name) =>
    labelCautions(
      moves.flatMap(({ player, judgment }) => (judgment && player === name ? [judgment.provider] : [])),
    ).map((caution) => `${name}: ${caution}`),
  );
  return [...said, ...labels, ...(narrowed > 0 ? [help] : [])];
}

export function decisionOf(move: Moved, { mate_questions }: Game): Decision {
  const { judgment } = move;
  const bare = { legal: move.legal, latencyMs: move.latency_ms, offered: null, moves: [], silence: silenceOf(move) };
  if (!judgment) {
    return bare;
  }
  return {
    ...bare,
    offered: judgment.offered,
    moves: judgment.options.map(({ uci, san, probability }) => ({
      uci,
      san,
      probability,
      chosen: uci === move.uci,
      inSet: judgment.prediction_set?.includes(uci),
    })),
    cap: judgment.cap,
    narrowed: isNarrowed(move),
    fitted: judgment.fitted,
    provider: judgment.provider,
    confidence: judgment.confidence,
    abstained: judgment.abstained,
    abstainSource: judgment.abstain_source,
    hasSet: judgment.prediction_set !== null,
    mate1: judgment.mate1,
    depth: judgment.depth,
    prompt: { state: judgment.state, questions: [judgment, ...mate_questions] },
  };
}

/** A model's decision stays in the panel through a reply that has no probabilities, or it would blink at every ply. */
export function exchangeAt(moves: Moved[], ply: number): { move?: Moved; reply?: Moved } {
  const [before, move] = [moves[ply - 2], moves[ply - 1]];
  return before?.judgment && !move?.judgment ? { move: before, reply: move } : { move };
}

export function replyText({ player, source, search, legal, latency_ms }: Moved): string {
  const how = search?.depth == null ? source : `depth ${search.depth}`;
  return `${player}: ${how}, ${count(legal)} legal, ${duration(latency_ms)}`;
}
