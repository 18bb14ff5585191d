import type { ComponentChildren, ComponentType } from "preact";
import type { Run } from "../data/shapes";
import { type Actions, useSource } from "../data/source";
import { Window } from "../ui/Window";
import { kindName } from "./kinds";
import { RunList } from "./RunList";

interface Props {
  kind: Run["kind"];
  /** Of the form's window. */
  title: string;
  form: ComponentType<{ actions: Actions }>;
  /** What to say when there are no runs. */
  children: ComponentChildren;
}

/** The form that starts a kind of run, beside the list of its runs. */
export function KindScreen({ kind, title, form: Form, children }: Props) {
  const { actions } = useSource();
  return (
    <div class="columns loose">
      {actions && (
        <Window title={title}>
          <Form actions={actions} />
        </Window>
      )}
      <Window title={`${kindName(kind)} runs`}>
        <RunList kind={kind}>{children}</RunList>
      </Window>
    </div>
  );
}
