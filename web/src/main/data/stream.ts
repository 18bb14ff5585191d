import { api } from "./http";
import type { Follower } from "./source";

const RECONNECT_MS = 500;

/**
 * Follows a game's events. It reconnects by itself, because a browser gives up for good after an error status, and it
 * lets go in a hidden tab, because a browser has only six connections to a host.
 */
export function follow(id: string, unit: number, after: number, follower: Follower): () => void {
  let seen = after;
  let stream: EventSource | undefined;
  let timer: number | undefined;

  const disconnect = () => {
    clearTimeout(timer);
    stream?.close();
  };
  const stop = () => {
    disconnect();
    document.removeEventListener("visibilitychange", connect);
  };
  const connect = () => {
    disconnect();
    if (document.hidden) {
      return;
    }
    stream = new EventSource(api(["runs", id, "events"], { after: seen, unit, types: "moved,game-ended" }));
    stream.onopen = () => follower.onConnection(true);
    stream.onmessage = (message) => {
      seen = Number(message.lastEventId);
      follower.onEvent(JSON.parse(message.data));
    };
    stream.onerror = () => {
      disconnect();
      follower.onConnection(false);
      timer = setTimeout(connect, RECONNECT_MS);
    };
    stream.addEventListener("end", () => {
      stop();
      follower.onEnd();
    });
  };

  document.addEventListener("visibilitychange", connect);
  connect();
  return stop;
}
