import type { Strength } from "./strengths";

const FILES = "engine/stockfish-19-lite-single";
const HASH_MB = 16;
/** Enough for every offered Elo setting to reach the depth at which it picks its move. */
const WEAKENED_NODES = 100_000;
const FULL_NODES = 600_000;
const PATIENCE_MS = 120_000;

/** Stockfish Lite in a worker. Once it has started it needs the server no more, unless a fault ends the worker. */
export class Stockfish {
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly leaving: AbortSignal) {
    leaving.addEventListener("abort", () => this.worker?.terminate());
  }

  /** The worker lives until `leaving` aborts. */
  static async start(leaving: AbortSignal): Promise<Stockfish> {
    const engine = new Stockfish(leaving);
    await engine.launch();
    return engine;
  }

  /** The whole game is sent, or the engine would not see repetitions. Searches take turns, as UCI demands. */
  search(fen: string, moves: string[], { elo }: Strength, signal: AbortSignal): Promise<string> {
    const commands = [
      `setoption name UCI_LimitStrength value ${elo !== null}`,
      ...(elo === null ? [] : [`setoption name UCI_Elo value ${elo}`]),
      `position fen ${fen}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`,
      `go nodes ${elo === null ? FULL_NODES : WEAKENED_NODES}`,
    ];
    const answer = this.queue.then(async () => {
      const worker = this.worker ?? (await this.launch());
      const stop = () => worker.postMessage("stop");
      signal.throwIfAborted();
      signal.addEventListener("abort", stop);
      try {
        return (await this.exchange(worker, commands, "bestmove")).split(" ")[1] ?? "";
      } finally {
        signal.removeEventListener("abort", stop);
      }
    });
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async launch(): Promise<Worker> {
    // A worker that cannot fetch its module says nothing, so the page fetches it into the cache first.
    const arrived = await fetch(`${FILES}.wasm`, { signal: this.leaving })
      .then((response) => (response.ok ? response.arrayBuffer() : null))
      .catch(() => null);
    if (arrived === null) {
      throw new Error("Stockfish could not be fetched from the server.");
    }
    const worker = new Worker(`${FILES}.js`);
    this.worker = worker;
    await this.exchange(worker, ["uci"], "uciok");
    await this.exchange(worker, [`setoption name Hash value ${HASH_MB}`, "isready"], "readyok");
    return worker;
  }

  private exchange(worker: Worker, commands: string[], awaited: string): Promise<string> {
    return new Promise((resolve, reject) => {
      const fail = (cause: string) => {
        clearTimeout(timer);
        worker.terminate();
        this.worker = this.worker === worker ? null : this.worker;
        reject(new Error(`Stockfish ${cause}`));
      };
      const timer = setTimeout(fail, PATIENCE_MS, `gave no answer within ${PATIENCE_MS / 1000} s.`);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ? `crashed: ${event.message}` : "could not be started.");
      };
      worker.onmessage = ({ data }) => {
        const line = String(data);
        if (line.includes("CRITICAL ERROR")) {
          fail(`will not play this position. ${line.split("Reason: ").at(-1)}`);
        } else if (line.startsWith(awaited)) {
          clearTimeout(timer);
          resolve(line);
        }
      };
      for (const command of commands) {
        worker.postMessage(command);
      }
    });
  }
}
