"""Times the makers' package: time_makers.py MODEL FOLDER QUESTIONS THREADS. The last line of output is JSON.

The first question warms up, and its time is left out.
"""

import json
import sys
import time
from pathlib import Path

import makers
import torch


def main() -> None:
    name, folder, questions, threads = sys.argv[1:]
    torch.set_num_threads(int(threads))
    started = time.perf_counter()
    model = makers.load(name, Path(folder))
    load_seconds = time.perf_counter() - started
    seconds, cpu_seconds, probabilities = [], [], []
    for question in makers.read_questions(Path(questions)):
        started, cpu_started = time.perf_counter(), time.process_time()
        probabilities.append(model.ask(question)["probabilities"])
        seconds.append(time.perf_counter() - started)
        cpu_seconds.append(time.process_time() - cpu_started)
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    timing = {
        "loadSeconds": load_seconds,
        "seconds": seconds[1:],
        "cpuSeconds": cpu_seconds[1:],
        "peakKibibytes": int(peak.split()[1]),
        "probabilities": probabilities,
    }
    print(json.dumps(timing))


if __name__ == "__main__":
    main()
