"""Times a peer: time_makers.py PEER FOLDER THREADS LANES, where PEER is laya, vega, llama, bfloat16 or llama-server.

It prints one line of JSON when the model is loaded, and one for each line of positions on standard input.
The lanes take a position each, and divide the threads among them.
"""

import contextlib
import json
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import makers
import torch
from makers import Json


def cpu_seconds(processes: set[str]) -> float:
    stats = [Path("/proc", process, "stat").read_text().rpartition(")")[2].split() for process in processes]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def report(started: float, cpu: float, process: str, answers: list[list[float]]) -> None:
    seconds = time.perf_counter() - started
    status = Path("/proc", process, "status").read_text()
    peak = next(line for line in status.splitlines() if line.startswith("VmHWM"))
    figures = {"seconds": seconds, "cpuSeconds": cpu, "peakKibibytes": int(peak.split()[1])}
    print(json.dumps({**figures, "answers": answers}), file=sys.__stdout__, flush=True)


def answer(ask: Callable[[Json], Json], lanes: Executor, started: float, process: str = "self") -> None:
    """The process is the one that holds the model."""

    def position(questions: list[Json]) -> list[list[float]]:
        return [ask(question)["probabilities"] for question in questions]

    report(started, cpu_seconds({process}), process, [])
    for line in sys.stdin:
        asked, cpu = time.perf_counter(), cpu_seconds({"self", process})
        answers = list(chain.from_iterable(lanes.map(position, json.loads(line))))
        report(asked, cpu_seconds({"self", process}) - cpu, process, answers)


def part_vega_by_lane() -> None:
    """Its package keeps a pass's layers on the model, where another lane would overwrite them."""
    from vegaml._common import Perception

    lane = threading.local()
    Perception._cap = property(lambda _: lane.layers, lambda _, layers: setattr(lane, "layers", layers))


def main() -> None:
    name, folder, threads, count = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])
    torch.set_num_threads(threads // count)
    lanes = ThreadPoolExecutor(count, initializer=torch.set_num_threads, initargs=(threads // count,))
    started = time.perf_counter()
    if name == "llama-server":
        import llama_server

        with llama_server.serve(folder, threads) as server:
            answer(server.ask, lanes, server.started, str(server.process.pid))
    else:
        if name == "vega":
            part_vega_by_lane()
        model = makers.Language(folder, name) if name == "bfloat16" else makers.load(name, folder)
        answer(model.ask, lanes, started)


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        main()
