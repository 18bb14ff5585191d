import { useSource } from "../../data/source";
import { RunList } from "../../runs/RunList";
import { type Address, wholeNumber } from "../../shell/address";
import { Window } from "../../ui/Window";
import { LiveGame } from "./LiveGame";
import { NewGame } from "./NewGame";

export default function Watch({ path: [id, ply] }: Address) {
  const { actions } = useSource();
  if (id) {
    return <LiveGame key={id} id={id} ply={wholeNumber(ply)} />;
  }
  return (
    <div class="columns loose">
      {actions && (
        <Window title="Watch a game">
          <NewGame actions={actions} />
        </Window>
      )}
      <Window title="Live and recent games">
        <RunList kind="game" pageSize={8}>
          No game has been played yet. Games of <code>oneply play</code> show here too, live.
        </RunList>
      </Window>
    </div>
  );
}
