import type { ComponentChildren } from "preact";
import type { ListedModel, ListedSet } from "../data/shapes";
import { useSource } from "../data/source";
import { useLoad } from "../data/useLoad";
import { href } from "../shell/address";
import { Check, Select } from "../ui/Field";
import { count, words } from "../ui/format";
import { Loaded } from "../ui/Notice";
import { labelOf } from "./PlayerSelect";
import type { useTicks } from "./useTicks";

/** Shows a form once the models and sets to choose from are known. */
export function WithChoices({
  children,
}: {
  children: (models: ListedModel[], sets: ListedSet[]) => ComponentChildren;
}) {
  const source = useSource();
  const load = useLoad(() => Promise.all([source.models(), source.sets()]), [source]);
  return <Loaded load={load}>{([models, sets]) => children(models, sets)}</Loaded>;
}

interface ModelProps {
  models: ListedModel[];
  value: string;
  onChange: (name: string) => void;
}

export function ModelSelect({ models, ...select }: ModelProps) {
  const chosen = models.find((card) => card.name === select.value);
  return (
    <Select
      label="Model"
      hint={
        chosen?.ready ? (
          chosen.declaration?.description
        ) : (
          <>
            Set it up first, under <a href={href(["models"])}>Models</a>.
          </>
        )
      }
      options={Object.fromEntries(models.map((card) => [card.name, labelOf(card)]))}
      {...select}
    />
  );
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
