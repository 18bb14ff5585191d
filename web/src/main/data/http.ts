import { type Query, queryText } from "../shell/address";
import type { Fault } from "./shapes";
import { Refused } from "./useLoad";

/** The event on the window when the server asks for a sign-in. */
export const UNAUTHORISED = "oneply-unauthorised";

/** Relative, so that the laboratory can live under any prefix. */
export function api(path: (string | number)[], query: Query = {}): string {
  return `api/${path.map(encodeURIComponent).join("/")}${queryText(query)}`;
}

/** Sends a file as it is and anything else as JSON. A failure carries the server's own words. */
export async function call<T>(method: "GET" | "POST" | "DELETE", url: string, body?: object): Promise<T> {
  const upload = body instanceof Blob;
  const response = await fetch(url, {
    method,
    headers: body && { "Content-Type": upload ? "application/octet-stream" : "application/json" },
    body: upload ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached. Check that oneply is still running.");
  });
  if (response.ok) {
    return response.status === 204 ? (undefined as T) : response.json();
  }
  if (response.status === 401) {
    dispatchEvent(new Event(UNAUTHORISED));
  }
  const { error, setting, problem }: Partial<Fault> = await response.json().catch(() => ({}));
  const cause = error ?? `The server answered with status ${response.status}.`;
  const about = setting && problem ? { setting, problem } : undefined;
  throw response.status < 500 && response.status !== 429 ? new Refused(cause, about) : new Error(cause);
}
