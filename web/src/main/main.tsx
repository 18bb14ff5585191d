import { render } from "preact";
import "./ui/desktop.css";
import "./ui/controls.css";
import { server } from "./data/server";
import { Source } from "./data/source";
import { SCREENS } from "./screens/table";
import { Desktop } from "./shell/Desktop";

render(
  <Source.Provider value={server}>
    <Desktop screens={SCREENS} />
  </Source.Provider>,
  document.body,
);
