import type { Screen } from "../shell/Desktop";

/** Every screen, in the order of the taskbar. Each is fetched when it is first opened. */
export const SCREENS: Screen[] = [{ path: "", title: "About", load: () => import("./about/About") }];
