import { Plot, roundTicks } from "../../charts/Plot";
import type { ProbeRun, SlotLiking } from "../../data/shapes";
import { Estimate } from "../../ui/Estimate";
import { Facts, Tag } from "../../ui/Facts";
import { count, pText } from "../../ui/format";
import { Empty } from "../../ui/Notice";
import { Window } from "../../ui/Window";

export function Slots({ slots }: { slots: SlotLiking | null }) {
  return (
    <Window title="Slots: does it like a place on the sheet?">
      {slots ? (
        <>
          <SlotPlot slots={slots} />
          <Facts
            facts={[
              [
                "A liking",
                <>
                  {slots.found ? <Tag tone="bad">found</Tag> : <Tag>not shown</Tag>}{" "}
                  <small>{pText(slots.p)}, against equal shares</small>
                </>,
              ],
              [`Most chosen: slot ${slots.favourite}`, <Estimate of={slots.share} />],
            ]}
          />
          <small>
            It counts the original request, on the sheets of {slots.options} options. They are shuffled, so no slot
            holds the key more often than another.
          </small>
        </>
      ) : (
        <Empty>It chose no move, so there is no slot to count.</Empty>
      )}
    </Window>
  );
}

function SlotPlot({ slots: { chosen, n, options, favourite, found } }: { slots: SlotLiking }) {
  const top = 1.1 * Math.max(...chosen);
  const every = Math.ceil(options / 12);
  return (
    <Plot
      label={`How often each slot was chosen: ${chosen.join(", ")}`}
      height={260}
      x={{
        from: 0.5,
        to: options + 0.5,
        ticks: chosen.map((_, at) => at + 1).filter((slot) => (slot - 1) % every === 0),
        format: String,
        title: "Slot",
      }}
      y={{ from: 0, to: top, ticks: roundTicks(0, top), format: count, title: `Times chosen, of ${count(n)}` }}
      legend={{ "series-chance": "Equal shares" }}
    >
      {({ x, y }) => (
        <>
          {chosen.map((times, at) => (
            <rect
              key={at}
              class={found && at + 1 === favourite ? "slot liked" : "slot"}
              x={x(at + 0.6)}
              y={y(times)}
              width={x(0.8) - x(0)}
              height={y(0) - y(times)}
            >
              <title>{`Slot ${at + 1}: ${count(times)}`}</title>
            </rect>
          ))}
          <g class="series-chance">
            <path class="line" d={`M${x(0.5)} ${y(n / options)}H${x(options + 0.5)}`} />
          </g>
        </>
      )}
    </Plot>
  );
}

export function ProbeSetup({ run }: { run: ProbeRun }) {
  const { benchmark, other_format } = run.settings;
  return (
    <Window title="What was asked">
      <Facts
        facts={[
          ["Run", run.id],
          ["Version", run.versions.join(", ") || null],
          ["Positions", count(run.scored)],
          ["Sets", benchmark.sets.map((set) => set.name).join(", ")],
          ["Options", `${benchmark.options ?? "all"}, ${benchmark.distractors} distractors`],
          ["Format", "format" in run.probes ? `${benchmark.format}, then ${other_format}` : benchmark.format],
          ["Questions", benchmark.questions],
          ["Seed", String(benchmark.seed)],
        ]}
      />
    </Window>
  );
}
