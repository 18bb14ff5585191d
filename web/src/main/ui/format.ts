/** Numbers as text. An undefined value is a dash, never a zero. */

export const DASH = "–";
export type Maybe = number | null | undefined;

export function count(value: Maybe): string {
  return value == null ? DASH : value.toLocaleString("en");
}

export function fixed(value: Maybe, digits = 2): string {
  return value == null
    ? DASH
    : value
        .toFixed(digits)
        .replace(/^-(?=[0.]*$)/, "")
        .replace("-", "−");
}

export function signed(value: Maybe, digits = 0): string {
  const text = fixed(value, digits);
  return value != null && value > 0 && Number(text) !== 0 ? `+${text}` : text;
}

/** Rounding never turns some into none, or nearly all into all. */
export function percent(share: Maybe, digits = 1): string {
  if (share == null) {
    return DASH;
  }
  const step = 10 ** -digits;
  const value = 100 * share;
  if (value > 1e-9 && value < step / 2) {
    return `<${fixed(step, digits)}%`;
  }
  if (value < 100 - 1e-9 && value >= 100 - step / 2) {
    return `>${fixed(100 - step, digits)}%`;
  }
  return `${fixed(value, digits)}%`;
}

export function pValue(p: Maybe): string {
  return p != null && p < 0.001 ? "<0.001" : fixed(p, 3);
}

/** Such as `p = 0.012`. */
export function pText(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${pValue(p)}`;
}

/** A difference of two shares, in percentage points. */
export function points(difference: Maybe): string {
  return signed(difference == null ? null : 100 * difference, 1);
}

export function duration(ms: Maybe): string {
  if (ms == null) {
    return DASH;
  }
  if (ms >= 1000) {
    return `${fixed(ms / 1000, 2)} s`;
  }
  return ms < 0.05 ? "<0.1 ms" : `${fixed(ms, ms < 10 ? 1 : 0)} ms`;
}

export function dollars(usd: Maybe): string {
  if (usd == null) {
    return DASH;
  }
  return `$${usd === 0 || usd >= 0.1 ? usd.toFixed(2) : usd.toLocaleString("en", { maximumSignificantDigits: 2 })}`;
}

export function bytes(size: Maybe): string {
  if (size == null) {
    return DASH;
  }
  if (size < 1e6) {
    return `${fixed(Math.ceil(size / 1e3), 0)} kB`;
  }
  return size >= 1e9 ? `${fixed(size / 1e9)} GB` : `${fixed(size / 1e6, size < 1e7 ? 1 : 0)} MB`;
}

export function moment(instant: string): string {
  return new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** `fifty-moves` as words. */
export function words(name: string | null | undefined): string {
  return name == null ? DASH : name.replaceAll(/[-_]/g, " ");
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${count(amount)} ${amount === 1 ? one : many}`;
}

export function groupName(group: string): string {
  return capital(group.replace(/^mate(\d)$/, "mate in $1"));
}

export function threePlaces(value: Maybe): string {
  return fixed(value, 3);
}

/** An interval whose sides may be open. */
export function between(low: Maybe, high: Maybe, format: (side: number) => string): string {
  if (low == null) {
    return high == null ? "unbounded on both sides" : `at most ${format(high)}`;
  }
  return high == null ? `at least ${format(low)}` : `${format(low)} to ${format(high)}`;
}
