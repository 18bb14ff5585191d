import { render } from "preact";
import "../ui/desktop.css";
import "../ui/controls.css";
import { Source } from "../data/source";
import { useLoad } from "../data/useLoad";
import { kindOf, runAddress } from "../runs/kinds";
import { replace } from "../shell/address";
import { Desktop } from "../shell/Desktop";
import { capital } from "../ui/format";
import { Loaded } from "../ui/Notice";
import { readSite, type Site, standalone } from "./files";
import { screensOf } from "./screens";
import { published } from "./source";

function limitsOf({ caps, runs }: Site): string | null {
  const cut = runs.flatMap((run) => {
    const listed = kindOf(run)?.listed?.(run.settings);
    return listed && listed.total > caps.positions ? [listed.units] : [];
  });
  if (standalone && !runs.some(({ kind }) => kind === "skills" || kind === "quiz")) {
    return `This report holds only its first ${caps.positions} positions or ${caps.games} games to open.`;
  }
  const exports = standalone ? "CSV export holds" : "downloads hold";
  return cut.length > 0
    ? `${capital([...new Set(cut)].join(", "))} are listed and filtered from a run's first ${caps.positions} only. Its ${exports} them all.`
    : null;
}

function Published() {
  const load = useLoad(async () => {
    const site = await readSite();
    const [first] = site.runs;
    if (first && (standalone || first.kind === "study") && location.hash === "") {
      replace(runAddress(first));
    }
    return { limits: limitsOf(site), screens: screensOf(site) };
  }, []);
  return (
    <Loaded load={load} title="oneply">
      {({ limits, screens }) => (
        <Source.Provider value={published}>
          <Desktop screens={screens} />
          {limits && (
            <footer class="window report-caps">
              <small class="pane">Every figure covers the whole run. {limits}</small>
            </footer>
          )}
        </Source.Provider>
      )}
    </Loaded>
  );
}

render(<Published />, document.body.appendChild(document.createElement("div")));
