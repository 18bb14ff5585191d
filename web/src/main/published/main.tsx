import { render } from "preact";
import "../ui/desktop.css";
import "../ui/controls.css";
import { Source } from "../data/source";
import { useLoad } from "../data/useLoad";
import { runAddress } from "../runs/kinds";
import { SCREENS } from "../screens/table";
import { replace } from "../shell/address";
import { Desktop, type Screen } from "../shell/Desktop";
import { Loaded } from "../ui/Notice";
import { readSite, type Site } from "./files";
import { published } from "./source";

/** The app's screens that need no server, with the kinds of run that earn each a place on the taskbar. */
const REUSED: Record<string, string[]> = {
  watch: [],
  games: ["game"],
  benchmark: ["benchmark"],
  probe: ["probe"],
  recalibrate: ["benchmark"],
  ratings: ["rating"],
};

function screensOf(site: Site): Screen[] {
  const reused = SCREENS.flatMap((screen) => {
    const kinds = REUSED[screen.path];
    const listed = site.runs.some((run) => kinds?.includes(run.kind));
    return kinds ? [{ ...screen, icon: listed ? screen.icon : undefined }] : [];
  });
  return [
    { path: "", title: "Published runs", load: () => import("./Overview") },
    ...reused,
    {
      path: "compare",
      title: "Compare",
      icon: site.comparisons.length > 0 ? "scales" : undefined,
      load: () => import("./Comparisons"),
    },
    { path: "provenance", title: "Provenance", icon: "disk", load: () => import("./Provenance") },
    { path: "licences", title: "Licences", load: () => import("./Licences") },
    ...SCREENS.filter((screen) => screen.path === "about"),
  ];
}

function Published() {
  const load = useLoad(async () => {
    const site = await readSite();
    const [only] = site.runs;
    if (site.caps && only && location.hash === "") {
      replace(runAddress(only));
    }
    return { caps: site.caps, screens: screensOf(site) };
  }, []);
  return (
    <Loaded load={load} title="oneply">
      {({ caps, screens }) => (
        <Source.Provider value={published}>
          <Desktop screens={screens} />
          {caps && (
            <footer class="window report-caps">
              <small class="pane">
                Every figure covers the whole run. This report holds only its first {caps.positions} positions or{" "}
                {caps.games} games to open.
              </small>
            </footer>
          )}
        </Source.Provider>
      )}
    </Loaded>
  );
}

render(<Published />, document.body.appendChild(document.createElement("div")));
