import { useSource } from "../../data/source";
import { RunList } from "../../runs/RunList";
import type { Address } from "../../shell/address";
import { Window } from "../../ui/Window";
import { Experiment } from "./Experiment";
import { NewRating } from "./NewRating";
import "./ratings.css";

export default function Ratings({ path: [id] }: Address) {
  const { actions } = useSource();
  if (id) {
    return <Experiment key={id} id={id} />;
  }
  return (
    <div class="columns loose">
      {actions && (
        <Window title="New rating experiment">
          <NewRating actions={actions} />
        </Window>
      )}
      <Window title="Experiments">
        <RunList kind="rating">
          Nothing has been rated yet. An experiment plays pairs of games until its Elo interval is narrow enough.
        </RunList>
      </Window>
    </div>
  );
}
