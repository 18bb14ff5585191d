import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useReveal } from "./useReveal";

interface Props {
  title: string;
  /** Shown at the right of the title bar. */
  aside?: ComponentChildren;
  class?: string;
  /** Scrolls into view whenever this changes to anything but nothing. */
  reveal?: unknown;
  children: ComponentChildren;
}

export function Window({ title, aside, class: classes = "", reveal, children }: Props) {
  const id = useId();
  return (
    <section class={`window ${classes}`} aria-labelledby={id} ref={useReveal<HTMLElement>(reveal)}>
      <header>
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      <div class="pane">{children}</div>
    </section>
  );
}
