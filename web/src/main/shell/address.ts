import { useEffect, useState } from "preact/hooks";

/** What follows the `#`: `#/benchmark/RUN?group=mate2`. A hash needs no server, so a static copy routes alike. */
export interface Address {
  path: string[];
  query: URLSearchParams;
}

type Part = string | number;
export type Query = Record<string, Part | boolean | null | undefined>;

export function queryText(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value == null || value === "" ? [] : [[name, String(value)]],
  );
  return pairs.length === 0 ? "" : `?${new URLSearchParams(pairs)}`;
}

export function href(path: Part[], query: Query = {}): string {
  return `#/${path.map(encodeURIComponent).join("/")}${queryText(query)}`;
}

export function go(address: string): void {
  location.hash = address;
}

/** Moves without a new history entry, so that Back leaves a game instead of unwinding its plies. */
export function replace(address: string): void {
  location.replace(address);
  // The browser's own event comes later, and a quick second key press would start from the old address.
  dispatchEvent(new Event("hashchange"));
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function current(): Address {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  useEffect(() => {
    const update = () => setAddress(current());
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return address;
}

/** A whole number in an address, or null for anything else. */
export function wholeNumber(part: string | null | undefined): number | null {
  return part != null && /^\d{1,15}$/.test(part) ? Number(part) : null;
}
