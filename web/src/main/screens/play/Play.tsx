import { useSource } from "../../data/source";
import { type Address, href, wholeNumber } from "../../shell/address";
import { Empty } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { AgainstStockfish } from "./AgainstStockfish";
import { ModelGame } from "./model/ModelGame";
import { NewModelGame } from "./model/NewModelGame";
import "./play.css";

export default function Play({ path: [opponent, id, ply] }: Address) {
  const { actions } = useSource();
  if (opponent !== "model") {
    return <AgainstStockfish />;
  }
  if (!actions) {
    return (
      <Window title="Play a model" class="narrow">
        <Empty>
          Only members can call a model. <a href={href(["account"], { next: location.hash })}>Sign in</a>, or{" "}
          <a href={href(["play"])}>play Stockfish</a>.
        </Empty>
      </Window>
    );
  }
  return id ? (
    <ModelGame key={id} id={id} ply={wholeNumber(ply)} actions={actions} />
  ) : (
    <NewModelGame actions={actions} />
  );
}
