import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent } from "../ui/format";
import "./charts.css";

export interface Axis {
  from: number;
  to: number;
  ticks: number[];
  format: (tick: number) => string;
  title?: string;
}

/** From data to pixels. */
export interface Scales {
  x: (value: number) => number;
  y: (value: number) => number;
}

export function shareAxis(title?: string): Axis {
  return { from: 0, to: 1, ticks: [0, 0.25, 0.5, 0.75, 1], format: (tick) => percent(tick, 0), title };
}

/** About five round values between two others. */
export function roundTicks(from: number, to: number): number[] {
  const rough = Math.max((to - from) / 7, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

interface Props {
  label: string;
  x: Axis;
  y: Axis;
  height?: number;
  /** The class of each series, and its name. */
  legend?: Record<string, string>;
  children: (scales: Scales) => ComponentChildren;
}

/** Axes at the real size of the screen, so that text is never scaled. */
export function Plot({ label, x, y, height = 300, legend = {}, children }: Props) {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) {
      observer.observe(frame.current);
    }
    return () => observer.disconnect();
  }, []);

  const [left, right, top, bottom] = [52, width - 22, y.title ? 44 : 16, height - (x.title ? 48 : 30)];
  const scales: Scales = {
    x: (value) => left + ((value - x.from) / (x.to - x.from)) * (right - left),
    y: (value) => bottom - ((value - y.from) / (y.to - y.from)) * (bottom - top),
  };
  return (
    <figure class="plot well" ref={frame}>
      <svg width="100%" height={height} role="img" aria-label={label}>
        {width > 0 && (
          <>
            {y.ticks.map((tick) => (
              <g key={tick}>
                <path class="grid" d={`M${left} ${scales.y(tick)}H${right}`} />
                <text x={left - 8} y={scales.y(tick) + 4} text-anchor="end">
                  {y.format(tick)}
                </text>
              </g>
            ))}
            <path class="axis" d={`M${left} ${bottom}H${right}`} />
            {x.ticks.map((tick) => (
              <text key={tick} x={scales.x(tick)} y={bottom + 20} text-anchor="middle">
                {x.format(tick)}
              </text>
            ))}
            <text class="title" x={10} y={20}>
              {y.title}
            </text>
            <text class="title" x={(left + right) / 2} y={height - 8} text-anchor="middle">
              {x.title}
            </text>
            {children(scales)}
          </>
        )}
      </svg>
      <figcaption>
        {Object.entries(legend).map(([series, name]) => (
          <span key={series}>
            <svg class={series} width={26} height={12} aria-hidden="true">
              <path class="line" d="M0 6H26" />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function polyline(points: [x: number, y: number][]): string {
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

/** A point with its interval, in pixels. */
export function Whisker({
  x,
  y,
  low,
  high,
  title,
}: {
  x: number;
  y: number;
  low: number;
  high: number;
  title: string;
}) {
  return (
    <g>
      <title>{title}</title>
      <path class="whisker" d={`M${x} ${low}V${high}m-5 0h10M${x - 5} ${low}h10`} />
      <circle class="dot" cx={x} cy={y} r={5} />
    </g>
  );
}
