import { render } from "preact";
import "./ui/desktop.css";
import "./ui/controls.css";
import { SCREENS } from "./screens/table";
import { Desktop } from "./shell/Desktop";

render(<Desktop screens={SCREENS} />, document.body);
