import { useState } from "preact/hooks";
import { START } from "../../board/squares";
import { useAction } from "../../data/useAction";
import { ActionButton, ActionForm } from "../../ui/Action";
import { Select, TextInput } from "../../ui/Field";
import type { Rules } from "./rules";
import { newMatch } from "./saved";
import { drawSide, SIDES } from "./sides";
import { LEVELS } from "./strengths";
import type { Playing } from "./useMatch";

export function NewMatch({ game, rules }: { game: Playing; rules: Rules }) {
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
    <ActionForm action={action} onSubmit={start}>
      <Select label="You play" options={SIDES} value={side} onChange={setSide} />
      <Select
        label="Strength"
        hint="New to chess? Start at level 1. Up to level 6, Stockfish plays some of its moves at random."
        options={LEVELS}
        value={strength}
        onChange={setStrength}
      />
      <TextInput label="First position, as FEN" placeholder="the usual start" value={fen} onChange={setFen} />
      <div class="row">
        <ActionButton action={action} primary>
          Start a new game
        </ActionButton>
      </div>
    </ActionForm>
  );
}
