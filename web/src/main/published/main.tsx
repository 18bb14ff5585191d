import { render } from "preact";
import "../ui/desktop.css";
import "../ui/controls.css";
import { Source } from "../data/source";
import { useLoad } from "../data/useLoad";
import { runAddress } from "../runs/kinds";
import { replace } from "../shell/address";
import { Desktop } from "../shell/Desktop";
import { Loaded } from "../ui/Notice";
import { readSite } from "./files";
import { screensOf } from "./screens";
import { published } from "./source";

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
