import { useLoad } from "../data/useLoad";
import { Loaded } from "../ui/Notice";
import { Window } from "../ui/Window";
import { read } from "./files";
import "./published.css";

export default function Licences() {
  const load = useLoad(() => read<string>("licences.txt"), []);
  return (
    <Window title="Licence texts" class="narrow">
      <Loaded load={load}>{(text) => <pre class="well verbatim">{text}</pre>}</Loaded>
    </Window>
  );
}
