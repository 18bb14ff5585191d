import { RunList } from "../../runs/RunList";
import { type Address, href, wholeNumber } from "../../shell/address";
import { Window } from "../../ui/Window";
import { Review } from "./Review";

export default function Games({ path: [id, unit, ply] }: Address) {
  if (id) {
    return <Review key={`${id}/${unit}`} id={id} unit={wholeNumber(unit) ?? 0} ply={wholeNumber(ply)} />;
  }
  return (
    <Window title="Game archive" class="narrow">
      <RunList kind="game" addressOf={(run) => href(["games", run.id, 0, 1])}>
        The archive is empty. Every game that you <a href={href(["watch"])}>watch</a> is kept here with all its
        probabilities.
      </RunList>
      <small>
        The games of a rating experiment are listed with it, under <a href={href(["ratings"])}>Ratings</a>.
      </small>
    </Window>
  );
}
