import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** Shown at the right of the title bar. */
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Window({ title, aside, class: classes = "", children }: Props) {
  const id = useId();
  return (
    <section class={`window ${classes}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      <div class="pane">{children}</div>
    </section>
  );
}
