import { render } from "preact";
import "./ui/desktop.css";
import "./ui/controls.css";
import { Entrance } from "./shell/Entrance";

render(<Entrance />, document.body);
