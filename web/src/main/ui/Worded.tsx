import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { withLabels } from "../data/labels";
import { Source } from "../data/source";
import { useLoad } from "../data/useLoad";
import { href } from "../shell/address";

/** Commands that a screen stands in for: the control, and the screen's path and title. */
const CONTROLS: Record<string, [control: string, path: string, title: string]> = {
  "models download": ["Download", "models", "Models"],
  "models check": ["Check", "models", "Models"],
  "engines install": ["Install", "models", "Models"],
  "sets import": ["Upload a set", "sets", "Sets"],
  "sets verify": ["Verify by search", "sets", "Sets"],
  calibrate: ["Save the fit", "recalibrate", "Recalibrate"],
};

/**
 * A message of the server, in which a setting stands as its flag and a command between backticks. A flag becomes its
 * label in the forms, and a command a link to its screen. A command that has no screen stays, as code.
 */
export function Worded({ text }: { text: string }): ComponentChildren {
  const source = useContext(Source);

  const flagged = text.includes(" --");
  // The flags that outlive a form, in a run's message or a caution, are those of a benchmark.
  const labels = useLoad(async () => (flagged ? source?.declared("benchmark") : undefined), [source, flagged]).value;
  return text.split(/`([^`]+)`/).map((part, at) => {
    if (at % 2 === 0) {
      return withLabels(part, labels ?? {});
    }
    const [command, control] = Object.entries(CONTROLS).find(([each]) => part.startsWith(`oneply ${each}`)) ?? [];
    if (!command || !control || !source?.actions) {
      return <code key={at}>{part}</code>;
    }
    const [name, path, title] = control;
    const subject = part.slice(`oneply ${command}`.length).trim();
    return (
      <span key={at}>
        “{name}” under <a href={href(path === "models" && subject ? [path, subject] : [path])}>{title}</a>
      </span>
    );
  });
}
