"""Times the makers' package: time_makers.py MODEL FOLDER THREADS.

It prints one line of JSON when the model is loaded, and one for each question on standard input.
"""

import contextlib
import json
import sys
import time
from pathlib import Path

import makers
import torch


def report(started: float, cpu_started: float, probabilities: list[float]) -> None:
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    figures = {"seconds": seconds, "cpuSeconds": cpu_seconds, "peakKibibytes": int(peak.split()[1])}
    print(json.dumps({**figures, "probabilities": probabilities}), file=sys.__stdout__, flush=True)


def main() -> None:
    name, folder, threads = sys.argv[1:]
    torch.set_num_threads(int(threads))
    started, cpu_started = time.perf_counter(), time.process_time()
    model = makers.load(name, Path(folder))
    report(started, cpu_started, [])
    for line in sys.stdin:
        started, cpu_started = time.perf_counter(), time.process_time()
        report(started, cpu_started, model.ask(json.loads(line))["probabilities"])


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        main()
