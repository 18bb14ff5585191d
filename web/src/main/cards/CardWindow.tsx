import type { ComponentChildren } from "preact";
import type { Card, Job } from "../data/shapes";
import { useSource } from "../data/source";
import { useAction } from "../data/useAction";
import { ActionButton, Failure } from "../ui/Action";
import { bytes, capital, count, moment, percent } from "../ui/format";
import { Problem } from "../ui/Notice";
import { Window } from "../ui/Window";
import "./cards.css";

/** Makes a button whose failure stays on the card. */
export type CardButton = (text: string, work: () => Promise<unknown>, primary?: boolean) => ComponentChildren;

interface Props {
  card: Card;
  title?: string;
  state: ComponentChildren;
  /** Whether its files are all there, so that a failed download can only have failed the check at its end. */
  arrived?: boolean;
  /** Whether the address names it. */
  wanted?: boolean;
  onChange: () => void;
  buttons: (button: CardButton) => ComponentChildren;
  children: ComponentChildren;
}

const DONE: Record<string, string> = {
  check: "The check passed.",
  verify: "Searched again: every label holds.",
  download: "Downloaded and verified.",
  install: "Installed and verified.",
};

/** Cards are read often while one of them is at work. */
export function refreshOf(cards: Card[]): number {
  return cards.some((card) => card.job?.status === "running") ? 400 : 4000;
}

/** A model, an engine or a set, with its job and its last failure. */
export function CardWindow({ card, title = card.name, state, arrived, wanted, onChange, buttons, children }: Props) {
  const { actions } = useSource();
  const action = useAction();
  const { job, last_failure: failure } = card;
  const failed =
    arrived && failure?.action === "download" ? "Downloaded, but its check failed" : `The ${failure?.action} failed`;
  const button: CardButton = (text, work, primary) => (
    <ActionButton key={text} action={action} work={() => work().finally(onChange)} primary={primary}>
      {text}
    </ActionButton>
  );
  return (
    <Window title={title} aside={state} class={wanted ? "card wanted" : "card"} reveal={wanted}>
      {children}
      {failure && <Problem text={`${failed} (${moment(failure.at)}): ${failure.message}`} />}
      {action.error !== failure?.message && <Failure of={action} />}
      {job?.status === "done" && !failure && DONE[job.action] && (
        <p class="done" role="status">
          {DONE[job.action]}
        </p>
      )}
      {actions && (
        <div class="row buttons">
          {job?.status === "running" ? (
            <>
              <JobProgress job={job} />
              {button("Cancel", () => actions.cancel(job.id))}
            </>
          ) : (
            buttons(button)
          )}
        </div>
      )}
    </Window>
  );
}

export function JobProgress({ job: { action, subject, done, total } }: { job: Job }) {
  const amount = action === "download" || action === "install" ? bytes : count;
  // An import counts lines, of which it only estimates how many there are.
  const said =
    total && action === "import"
      ? `${subject}, ${percent(done / total, 0)}`
      : total
        ? `${amount(done)} of ${amount(total)}`
        : "working…";
  return (
    <label class="job">
      {capital(action)}: {said}
      <progress value={total ? done : 0} max={total || 1} />
    </label>
  );
}
