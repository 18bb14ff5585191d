import { KINDS, type Kind } from "../runs/kinds";
import type { Screen } from "../shell/Desktop";
import type { IconName } from "../ui/Icon";
import type { Site } from "./files";

/** The screens that need no server. The app's own table would bring the others into the script. */
export function screensOf(site: Site): Screen[] {
  const ifAny = (kind: string, icon?: IconName) => (site.runs.some((run) => run.kind === kind) ? icon : undefined);
  const ofKind = ({ name, screen, published }: Kind) => ({ ...screen, icon: ifAny(name, screen.icon), ...published });
  const compared = site.comparisons.length > 0;
  return [
    { path: "", title: "Published runs", load: () => import("./Overview") },
    ...KINDS.filter(({ name }) => name === "study").map(ofKind),
    { path: "games", title: "Games", icon: ifAny("game", "folder"), load: () => import("../screens/games/Games") },
    ...KINDS.filter(({ name }) => name !== "study").map(ofKind),
    { path: "compare", title: "Compare", icon: compared ? "scales" : undefined, load: () => import("./Comparisons") },
    {
      path: "recalibrate",
      title: "Recalibrate",
      icon: ifAny("benchmark", "dial") ?? ifAny("quiz", "dial"),
      load: () => import("../screens/recalibrate/Recalibrate"),
    },
    { path: "provenance", title: "Provenance", icon: "disk", load: () => import("./Provenance") },
    { path: "licences", title: "Licences", load: () => import("./Licences") },
    { path: "about", title: "About", icon: "info", load: () => import("../screens/about/About") },
  ];
}
