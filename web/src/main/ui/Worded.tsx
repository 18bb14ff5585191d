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

/** Advice that only a command line can follow, and what to say in its place. */
const REWORDED: [RegExp, string][] = [
  [/List the runs with: oneply runs list/, "It may have been deleted."],
  [/, for example with: oneply bench .*/, " on the first screen."],
  [/ with: oneply runs stop \S+/, "."],
  [/Run: (oneply engines install \S+)/, "Use `$1`."],
  [/in that environment variable\./, "in that environment variable, and start oneply again."],
  [/replace it with --overwrite/, "remove that set first"],
  [/raise --work-limit or lower --horizon/, "lower “Horizon”"],
  [/without --hard/, "without “Hard only”"],
  [/or pass (--replace|“Replace[^”]*”)/, "or tick “Replace an earlier fit of this name”"],
  [/, or use: oneply sets import/, ", or split it."],
  [/, or --model-path \S+=DIR uses a copy on disk/, ""],
  [/, and --model-path \S+=DIR a copy on disk/, ""],
  [/ or name a copy with --model-path \S+=DIR/, ""],
  [/(with|use): (oneply [^.\n]*)/, "$1 `$2`"],
];

/**
 * A message of the server, which words it for the command line too. A flag becomes its label in the forms, and a
 * command a link to its screen. A command that has no screen stays, as code.
 */
export function Worded({ text }: { text: string }): ComponentChildren {
  const source = useContext(Source);
  const reworded = REWORDED.reduce((said, [advice, instead]) => said.replace(advice, instead), text);
  const flagged = reworded.includes(" --");
  // The flags that outlive a form, in a run's message or a caution, are those of a benchmark.
  const labels = useLoad(async () => (flagged ? source?.declared("benchmark") : undefined), [source, flagged]).value;
  return reworded.split(/`([^`]+)`/).map((part, at) => {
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
