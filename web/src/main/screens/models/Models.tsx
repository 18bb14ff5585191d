import { refreshOf } from "../../cards/CardWindow";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import type { Address } from "../../shell/address";
import { Loaded } from "../../ui/Notice";
import { EngineWindow, ModelWindow } from "./Cards";

/** `#/models/NAME` opens at that card. */
export default function Models({ path: [wanted] }: Address) {
  const source = useSource();
  // Apart, so that following one download does not read the other list as often.
  const load = useLoad(() => source.models(), [source], refreshOf);
  const engines = useLoad(() => source.engines(), [source], refreshOf);
  return (
    <Loaded load={load} title="Models">
      {(models) => {
        const shelf = (baseline: boolean) =>
          models
            .filter((card) => (card.declaration?.kind === "baseline") === baseline)
            .map((card) => (
              <ModelWindow key={card.name} card={card} wanted={card.name === wanted} onChange={load.reload} />
            ));
        return (
          <>
            <h1 class="shelf">
              Models{" "}
              <span>
                Add a language model or a server with <code>oneply models add</code>.
              </span>
            </h1>
            <div class="cards">{shelf(false)}</div>
            <h1 class="shelf">
              Engines <span>They search, and serve as opponents.</span>
            </h1>
            <Loaded load={engines} title="Engines">
              {(cards) => (
                <div class="cards">
                  {cards.map((card) => (
                    <EngineWindow key={card.name} card={card} wanted={card.name === wanted} onChange={engines.reload} />
                  ))}
                </div>
              )}
            </Loaded>
            <h1 class="shelf">
              Baselines <span>Fixed rules to measure the models by. They are not models.</span>
            </h1>
            <div class="cards">{shelf(true)}</div>
          </>
        );
      }}
    </Loaded>
  );
}
