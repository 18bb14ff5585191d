import type { Run, Session } from "../data/shapes";
import { KINDS } from "../runs/kinds";
import type { Screen } from "../shell/Desktop";

const screenOf = (name: Run["kind"]) => KINDS.filter((kind) => kind.name === name).map((kind) => kind.screen);
const results = () => import("./results/Results");
const account = () => import("./account/Account");

const section = (name: string, screens: Screen[]) => screens.map((screen) => ({ ...screen, section: name }));

/** Every screen, in the order of the taskbar. Each is fetched when it is first opened. */
const SCREENS: Screen[] = [
  { path: "", title: "Laboratory", load: () => import("./home/Home") },
  ...screenOf("study"),
  ...section("Tests", [
    ...screenOf("benchmark"),
    ...screenOf("skills"),
    ...screenOf("grade"),
    ...screenOf("quiz"),
    ...screenOf("probe"),
    ...screenOf("rating"),
    { path: "results", title: "Results", icon: "intervals", load: results },
    { path: "compare", title: "Compare", icon: "scales", load: () => import("./compare/Compare") },
    { path: "recalibrate", title: "Recalibrate", icon: "dial", load: () => import("./recalibrate/Recalibrate") },
    { path: "sets", title: "Sets", icon: "disk", needsActions: true, load: () => import("./sets/Sets") },
  ]),
  ...section("Play", [
    { path: "play", title: "Play", icon: "board", load: () => import("./play/Play") },
    ...screenOf("game"),
    { path: "games", title: "Games", icon: "folder", load: () => import("./games/Games") },
  ]),
  { path: "models", title: "Models", icon: "chip", needsActions: true, load: () => import("./models/Models") },
  { path: "about", title: "About", icon: "info", load: () => import("./about/About") },
];

/** A public server adds signing in, and its visitors land on the results. */
export function screensFor(role: Session["role"]): Screen[] {
  if (role === "local") {
    return SCREENS;
  }
  const visitor = role === "visitor";
  return [
    ...SCREENS.map((each) => (visitor && each.path === "" ? { ...each, title: "Results", load: results } : each)),
    { path: "account", title: visitor ? "Sign in" : "Account", icon: "key", load: account },
  ];
}
