import { type Query, queryText } from "../shell/address";
import type { Fault } from "./shapes";
import { Refused } from "./useLoad";

/** The event on the window when the server asks for a sign-in. */
export const UNAUTHORISED = "oneply-unauthorised";

/** Relative, so that the laboratory can live under any prefix. */
export function api(path: (string | number)[], query: Query = {}): string {
  return `api/${path.map(encodeURIComponent).join("/")}${queryText(query)}`;
}

type Method = "GET" | "POST" | "DELETE";

/** Sends a file as it is and anything else as JSON. A failure carries the server's own words. */
export async function call<T>(method: Method, url: string, body?: object): Promise<T> {
  const response = await send(method, url, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

export async function fetchFile(url: string): Promise<Blob> {
  return (await send("GET", url)).blob();
}

async function send(method: Method, url: string, body?: object): Promise<Response> {
  const upload = body instanceof Blob;
  const response = await fetch(url, {
    method,
    headers: body && { "Content-Type": upload ? "application/octet-stream" : "application/json" },
    body: upload ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error(
      upload
        ? "The file could not be sent. If it has changed, choose it again; else check that oneply is still running."
        : "The server cannot be reached. Check that oneply is still running.",
    );
  });
  if (response.ok) {
    return response;
  }
  if (response.status === 401 && url !== api(["session"])) {
    dispatchEvent(new Event(UNAUTHORISED));
    // No refusal for good: what is only read is read again after the sign-in.
    throw new Error("Your sign-in had ended, so this was not done.");
  }
  const { error, setting, problem }: Partial<Fault> = await response.json().catch(() => ({}));
  const cause = error ?? `The server answered with status ${response.status}.`;
  const about = setting && problem ? { setting, problem } : undefined;
  throw response.status < 500 && response.status !== 429 ? new Refused(cause, about) : new Error(cause);
}
