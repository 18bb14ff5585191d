import { Board } from "../../board/Board";
import type { RunRequest } from "../../data/shapes";
import { type Actions, useSource } from "../../data/source";
import { useAction } from "../../data/useAction";
import { useLoad } from "../../data/useLoad";
import { runAddress } from "../../runs/kinds";
import { RunList } from "../../runs/RunList";
import { go, href } from "../../shell/address";
import { Failure } from "../../ui/Action";
import { Icon, type IconName } from "../../ui/Icon";
import { Window } from "../../ui/Window";
import "./home.css";

/** Legall's mate, two moves from the end. */
const PUZZLE = "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq - 0 6";

export default function Home() {
  const source = useSource();
  const { actions } = source;
  // A study's own runs would push it off the list below.
  const studied = useLoad(async () => (await source.runs("study", 1)).length > 0, [source]).value;
  return (
    <div class="stack narrow">
      <Window title="Welcome to oneply">
        <div class="welcome well">
          <div class="stack">
            <h1>Chess by judgment alone, with every probability on the board</h1>
            <p>
              A decision model does not search. It reads a position and puts a probability on each move. A study asks
              several models the same questions, and tells you which is better, where each fails and what it costs.
            </p>
            {actions && <FirstSteps actions={actions} />}
          </div>
          <figure>
            <Board fen={PUZZLE} lastMove="g4d1" />
            <figcaption>
              <small>White mates in two. Can a model see it?</small>
            </figcaption>
          </figure>
        </div>
      </Window>
      {studied && (
        <Window title="Recent studies">
          <RunList kind="study" pageSize={2}>
            No study is left.
          </RunList>
        </Window>
      )}
      <Window title="Recent runs">
        <RunList pageSize={6}>Nothing has run yet. Runs show here live, also those from the command line.</RunList>
      </Window>
    </div>
  );
}

function FirstSteps({ actions }: { actions: Actions }) {
  const action = useAction();
  const step = (icon: IconName, title: string, note: string, request: RunRequest) => (
    <button
      type="button"
      class="first-step"
      disabled={action.busy}
      onClick={(event) =>
        event.detail < 2 && action.run(async () => go(runAddress(await actions.start(request))), title)
      }
      aria-busy={action.working === title}
    >
      <Icon name={icon} />
      <span>
        <b>{title}</b>
        <small>{action.working === title ? "Starting…" : note}</small>
      </span>
    </button>
  );
  return (
    <>
      {step("podium", "Run a study", "Four baselines, ranked in one report", { kind: "study" })}
      {step("eye", "Watch a game", "The instinct baseline against Stockfish", {
        kind: "game",
        white: "instinct",
        black: "stockfish-lite:elo=1320",
        delay_ms: 700,
      })}
      {step("chart", "Run a benchmark", "The one-ply baseline on 400 positions", {
        kind: "benchmark",
        model: "one-ply",
        limit: 400,
      })}
      <Failure of={action} />
      <small>
        Baselines are fixed rules, and need no key or download. Then <a href={href(["models"])}>set up real models</a>{" "}
        and <a href={href(["study"])}>study them</a>, or <a href={href(["quiz"])}>ask your own questions</a>.
      </small>
    </>
  );
}
