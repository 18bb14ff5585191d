import { useState } from "preact/hooks";

/** A group of check boxes: the names that are ticked, and the properties of each box. */
export function useTicks(initial: string[]) {
  const [ticked, setTicked] = useState(initial);
  const box = (name: string) => ({
    checked: ticked.includes(name),
    onChange: (on: boolean) => setTicked(on ? [...ticked, name] : ticked.filter((each) => each !== name)),
  });
  return { ticked, box };
}
