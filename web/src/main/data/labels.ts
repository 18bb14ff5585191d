import type { Declarations } from "./declared";

/** Says each flag of a message by its label. A command between backticks keeps its own. */
export function withLabels(text: string, settings: Declarations): string {
  return text.replaceAll(/`[^`]*`|(?<=^| )(?:an? )?--([a-z-]+[a-z])(?![a-z-])/g, (said, flag?: string) => {
    const label = flag && settings[flag.replaceAll("-", "_")]?.title.split(":")[0];
    return label ? `“${label}”` : said;
  });
}
