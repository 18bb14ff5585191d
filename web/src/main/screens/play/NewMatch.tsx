import { useState } from "preact/hooks";
import { START } from "../../board/squares";
import type { Ladder } from "../../data/shapes/results";
import { useAction } from "../../data/useAction";
import { Select, TextInput } from "../../ui/Field";
import { capital } from "../../ui/format";
import { Problem } from "../../ui/Notice";
import type { Rules } from "./rules";
import { newMatch } from "./saved";
import { drawSide, SIDES } from "./sides";
import { strengthOptions } from "./strengths";
import type { Playing } from "./useMatch";

export function NewMatch({ game, rules, ladders }: { game: Playing; rules: Rules; ladders: Ladder[] }) {
  const [side, setSide] = useState<string>(game.match.side);
  const [strength, setStrength] = useState(game.match.strength);
  const [fen, setFen] = useState("");
  const action = useAction();

  const start = async () => {
    const first = rules.replay(fen.trim() || START, []).start.fen;
    const underWay = game.elsewhere || (!game.over && game.takeBack);
    if (!underWay || confirm("Leave the game in progress? It is not kept unless you download its PGN.")) {
      game.start(newMatch(first, drawSide(side), strength));
      scrollTo(0, 0);
    }
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        action.run(start);
      }}
    >
      <Select label="You play" options={SIDES} value={side} onChange={setSide} />
      <Select
        label="Strength"
        hint="Stockfish goes no lower than 1320, so the levels for beginners mix in random moves."
        options={strengthOptions(ladders)}
        value={strength}
        onChange={setStrength}
      />
      <TextInput label="First position, as FEN" placeholder="the usual start" value={fen} onChange={setFen} />
      <Problem text={action.error && capital(action.error)} />
      <div class="row">
        <button type="submit" class="primary">
          Start a new game
        </button>
      </div>
    </form>
  );
}
