import { CardWindow, refreshOf } from "../../cards/CardWindow";
import type { ListedSet } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { type Fact, Facts, Tag } from "../../ui/Facts";
import { count, groupName, plural, words } from "../../ui/format";
import { Loaded, Problem } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import { Upload } from "./Upload";

export default function Sets() {
  const source = useSource();
  const load = useLoad(() => source.sets(), [source], refreshOf);
  return (
    <Loaded load={load} title="Sets">
      {(sets) => (
        <>
          <h1 class="shelf">
            Position sets{" "}
            <span>
              Every legal move is labelled by exhaustive search. Hard positions are those where simple rules, such as
              giving any check, mostly fail. Quiet ones have no mate.
            </span>
          </h1>
          <div class="cards">
            {sets.map((set) => (
              <SetWindow key={set.name} set={set} onChange={load.reload} />
            ))}
          </div>
          {source.actions && (
            <Window title="Upload a set">
              <Upload actions={source.actions} taken={sets.map((set) => set.name)} onImported={load.reload} />
            </Window>
          )}
        </>
      )}
    </Loaded>
  );
}

function SetWindow({ set, onChange }: { set: ListedSet; onChange: () => void }) {
  const { actions } = useSource();
  const unfinished = set.unfinished_runs;
  const stranded =
    unfinished.length === 0
      ? ""
      : ` But ${plural(unfinished.length, "unfinished run")} cannot be resumed until you upload the same file again: ${unfinished.join(", ")}.`;
  const remove = async () =>
    confirm(`Remove the set ${set.name}? Runs on it keep their results.${stranded}`) && actions?.removeSet(set.name);
  return (
    <CardWindow
      card={set}
      onChange={onChange}
      state={set.status === "ready" ? <Tag tone="good">checksum holds</Tag> : <Tag tone="bad">{words(set.status)}</Tag>}
      buttons={(button) => (
        <>
          {button("Verify by search", async () => actions?.verifySet(set.name))}
          {!set.shipped && button("Remove", remove)}
        </>
      )}
    >
      <Problem text={set.problem} />
      <Facts
        facts={[
          ...Object.entries(set.groups).map(
            ([group, { n, hard }]): Fact => [
              groupName(group),
              `${plural(n, "position")}${hard > 0 ? `, of which ${count(hard)} hard` : ""}`,
            ],
          ),
          ["Horizon", set.horizon === null ? null : `Searched up to mate in ${set.horizon}`],
          ["Source", set.source && `${set.source}${set.generated ? " (generated)" : ""}`],
          ["Licence", set.licence],
          ["SHA-256", set.sha256 && <code title={set.sha256}>{set.sha256.slice(0, 16)}…</code>],
        ]}
      />
      {set.note && <small>{set.note}</small>}
    </CardWindow>
  );
}
