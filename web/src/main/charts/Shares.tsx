import type { ComponentChildren } from "preact";
import { type Bounded, Estimate } from "../ui/Estimate";
import { type Maybe, percent } from "../ui/format";
import "./charts.css";

interface ShareRow {
  key: string;
  label: ComponentChildren;
  share: Bounded;
  /** Whether to draw it as a finding that the run does not support. */
  undecided?: boolean;
  /** The shares to hold it against, by the class of their series. */
  marks: Record<string, number>;
  tag?: ComponentChildren;
}

interface Props {
  label: string;
  /** What the axis measures. */
  title: string;
  rows: ShareRow[];
  /** The class of each series, and its name. */
  legend: Record<string, string>;
  /** For figures that are no shares. It begins at 0. */
  scale?: Scale;
}

interface Scale {
  to: number;
  ticks: number[];
  tick: (value: number) => string;
  figure: (value: Maybe) => string;
}

const SHARES: Scale = { to: 1, ticks: [0, 0.25, 0.5, 0.75, 1], tick: (share) => percent(share, 0), figure: percent };
const placeOn = (scale: Scale) => (value: number) => `${(100 * value) / scale.to}%`;

/** A row for each share, with its interval, on one scale from 0 to 100%. The labels are text that can wrap. */
export function Shares({ label, title, rows, legend, scale = SHARES }: Props) {
  const at = placeOn(scale);
  return (
    <figure class="plot shares well" aria-label={label}>
      <ol>
        {rows.map((row) => (
          <li key={row.key}>
            <div class="name">{row.label}</div>
            <Track row={row} scale={scale} />
            <div class="figure">
              <Estimate of={row.share} format={scale.figure} />
            </div>
            <div>{row.tag}</div>
          </li>
        ))}
        <li aria-hidden="true">
          <svg class="track" aria-hidden="true">
            {scale.ticks.map((tick) => (
              <text key={tick} x={at(tick)} y={16} text-anchor="middle">
                {scale.tick(tick)}
              </text>
            ))}
            <text class="title" x="50%" y={36} text-anchor="middle">
              {title}
            </text>
          </svg>
        </li>
      </ol>
      <figcaption>
        {Object.entries(legend).map(([series, name]) => (
          <span key={series}>
            <svg class={series} width={14} height={18} aria-hidden="true">
              {rows.some((row) => series in row.marks) ? (
                <path class="line" d="M7 0V18" />
              ) : (
                <circle class="dot" cx={7} cy={9} r={6} />
              )}
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Track({ row: { share, marks, undecided }, scale }: { row: ShareRow; scale: Scale }) {
  const at = placeOn(scale);
  const { value, low, high } = share;
  return (
    <svg class="track" aria-hidden="true">
      {scale.ticks.map((tick) => (
        <line key={tick} class="grid" x1={at(tick)} x2={at(tick)} y2="100%" />
      ))}
      {Object.entries(marks).map(([series, mark]) => (
        <line key={series} class={`line ${series}`} x1={at(mark)} x2={at(mark)} y2="100%" />
      ))}
      {value != null && (
        <g class={undecided ? "series-undecided" : "series-subject"}>
          <line class="whisker" x1={at(low ?? value)} x2={at(high ?? value)} y1="50%" y2="50%" />
          <circle class="dot" cx={at(value)} cy="50%" r={6} />
        </g>
      )}
    </svg>
  );
}
