import type { ComponentChildren } from "preact";
import type { ListedModel, ListedSet } from "../data/shapes";
import { useSource } from "../data/source";
import { useFreshOnReturn, useLoad } from "../data/useLoad";
import { Check } from "../ui/Field";
import { count, words } from "../ui/format";
import { Loaded } from "../ui/Notice";
import { NotReady } from "./NotReady";
import { labelOf, PlayerSelect } from "./PlayerSelect";
import type { useTicks } from "./useTicks";

/** Shows a form once the models and sets to choose from are known. */
export function WithChoices({
  children,
}: {
  children: (models: ListedModel[], sets: ListedSet[]) => ComponentChildren;
}) {
  const source = useSource();
  const load = useFreshOnReturn(useLoad(() => Promise.all([source.models(), source.sets()]), [source]));
  return <Loaded load={load}>{([models, sets]) => children(models, sets)}</Loaded>;
}

interface ModelProps {
  models: ListedModel[];
  value: string;
  onChange: (name: string) => void;
  extra?: Record<string, string>;
}

export function ModelSelect({ models, ...select }: ModelProps) {
  return <PlayerSelect label="Model" players={{ models, engines: [] }} {...select} />;
}

/** Several models and baselines at once. While one that is not ready is ticked, the form cannot be sent. */
export function ModelTicks({ models, ticks }: { models: ListedModel[]; ticks: ReturnType<typeof useTicks> }) {
  const shelf = (legend: string, baseline: boolean) => {
    const cards = models.filter((card) => (card.declaration?.kind === "baseline") === baseline);
    return (
      <fieldset>
        <legend>{legend}</legend>
        <div class="ticks">
          {cards.map((card) => (
            <Check key={card.name} objection={card.ready ? "" : `${card.name} is not ready.`} {...ticks.box(card.name)}>
              {baseline ? card.name : labelOf(card)}
            </Check>
          ))}
          {cards
            .filter((card) => card.local && card.ready)
            .map(({ name }) => (
              <Check key={`${name}:int8`} {...ticks.box(`${name}:int8`)}>
                {name}:int8 <small>faster, less exact</small>
              </Check>
            ))}
        </div>
        {cards.map((card) => ticks.ticked.includes(card.name) && <NotReady key={card.name} card={card} />)}
        {baseline && <Rules cards={cards.filter((card) => ticks.ticked.includes(card.name))} />}
      </fieldset>
    );
  };
  return (
    <>
      {shelf("Models", false)}
      {shelf("Baselines", true)}
    </>
  );
}

/** What the ticked baselines do, which their names hardly say. */
function Rules({ cards }: { cards: ListedModel[] }) {
  return (
    <small>
      Fixed rules to measure a model by.
      {cards.map(({ name, declaration }) => ` ${name}: ${declaration?.description}.`)}
    </small>
  );
}

/** The shipped set for grading moves. */
export const ORDINARY = "selfplay-ordinary";

/** The names of the shipped sets that a benchmark runs by default. */
export function benchmarkSets(sets: ListedSet[]) {
  return sets.filter((set) => set.shipped && set.status === "ready" && set.name !== ORDINARY).map((set) => set.name);
}

export function SetTicks({ sets, ticks }: { sets: ListedSet[]; ticks: ReturnType<typeof useTicks> }) {
  return (
    <div class="ticks">
      {sets.map((set) => (
        <Check key={set.name} disabled={set.status !== "ready"} {...ticks.box(set.name)}>
          {set.name} <small>{set.status === "ready" ? count(set.positions) : words(set.status)}</small>
        </Check>
      ))}
    </div>
  );
}
