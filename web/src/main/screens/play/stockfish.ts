import type { Strength } from "./strengths";

const SCRIPT = "engine/stockfish-19-lite-single.js";
const HASH_MB = 16;
/** Enough for every offered Elo setting to reach the depth at which it picks its move. */
const WEAKENED_NODES = 100_000;
const FULL_NODES = 600_000;
const PATIENCE_MS = 120_000;

/** Stockfish Lite in a worker. Once it has started it needs the server no more. */
export class Stockfish {
  private readonly worker = new Worker(SCRIPT);
  private queue: Promise<unknown> = Promise.resolve();
  /** After a fault it is out of step for good. */
  private fault: Error | null = null;

  /** The worker lives until `leaving` aborts. */
  static async start(leaving: AbortSignal): Promise<Stockfish> {
    leaving.throwIfAborted();
    const engine = new Stockfish();
    leaving.addEventListener("abort", () => engine.worker.terminate());
    await engine.exchange(["uci"], "uciok");
    await engine.exchange([`setoption name Hash value ${HASH_MB}`, "isready"], "readyok");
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
    const stop = () => this.worker.postMessage("stop");
    const answer = this.queue.then(async () => {
      signal.throwIfAborted();
      signal.addEventListener("abort", stop);
      const line = await this.exchange(commands, "bestmove").finally(() => signal.removeEventListener("abort", stop));
      return line.split(" ")[1] ?? "";
    });
    this.queue = answer.catch(() => {});
    return answer;
  }

  private exchange(commands: string[], awaited: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.fault) {
        return reject(this.fault);
      }
      const fail = (cause: string) => {
        clearTimeout(timer);
        this.worker.terminate();
        this.fault = new Error(`Stockfish ${cause}`);
        reject(this.fault);
      };
      const timer = setTimeout(fail, PATIENCE_MS, `gave no answer within ${PATIENCE_MS / 1000} s.`);
      this.worker.onerror = (event) => fail(event.message ? `crashed: ${event.message}` : "could not be loaded.");
      this.worker.onmessage = ({ data }) => {
        const line = String(data);
        if (line.includes("CRITICAL ERROR")) {
          fail(`reported: ${line}`);
        } else if (line.startsWith(awaited)) {
          clearTimeout(timer);
          resolve(line);
        }
      };
      for (const command of commands) {
        this.worker.postMessage(command);
      }
    });
  }
}
