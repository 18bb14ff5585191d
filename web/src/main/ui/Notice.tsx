import type { ComponentChildren } from "preact";
import type { Load } from "../data/useLoad";

import { capital } from "./format";
import { Icon } from "./Icon";
import { Window } from "./Window";
import { Worded } from "./Worded";

/** The server begins an error in lower case, after the command line's "error:". A name that leads keeps its case. */
function asSentence(line: string): string {
  return line.replace(
    /^(an?|the|there|this|that|it|no|nothing|not|run|set|line|cannot|wrong|bad|illegal|invalid) /,
    capital,
  );
}

export function Problem({ text }: { text: string | null | undefined }) {
  return text ? (
    <div class="notice problem" role="alert">
      <Icon name="error" />
      <div>
        {text.split("\n").map((line, at) => (
          <p key={at}>
            <Worded text={asSentence(line)} />
          </p>
        ))}
      </div>
    </div>
  ) : null;
}

export function Cautions({ texts }: { texts: (string | null | undefined | false)[] }) {
  const said = texts.filter((text) => typeof text === "string");
  return said.length > 0 ? (
    <div class="notice caution">
      <Icon name="warning" />
      <div>
        {said.map((text) => (
          <p key={text}>
            <Worded text={text} />
          </p>
        ))}
      </div>
    </div>
  ) : null;
}

export function Empty({ children }: { children: ComponentChildren }) {
  return <p class="empty well">{children}</p>;
}

interface LoadedProps<T> {
  load: Load<T>;
  /** The title of a window to wait in, for what is not inside one. */
  title?: string;
  children: (value: T) => ComponentChildren;
}

/** Shows a value once it is read, and any error beside it. */
export function Loaded<T>({ load, title, children }: LoadedProps<T>) {
  if (load.value === undefined) {
    const waiting = load.error ? <Problem text={load.error} /> : <p class="muted">Loading…</p>;
    return title ? (
      <Window title={title} class="narrow">
        {waiting}
      </Window>
    ) : (
      waiting
    );
  }
  return (
    <>
      <Problem text={load.error} />
      {children(load.value)}
    </>
  );
}
