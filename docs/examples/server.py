"""A decision server for oneply, on the standard library alone. Put your model in `weigh`.

python3 server.py 8000
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def weigh(state: str, instructions: str, outcomes: list[str]) -> list[float]:
    """A weight above zero for each outcome. This stand-in likes captures, such as Bxc3, and knows nothing else."""
    return [3.0 if "x" in outcome else 1.0 for outcome in outcomes]


def answer(state: str, question: dict) -> dict:
    kind, criteria = question["type"], question.get("criteria")
    if kind == "choice":
        outcomes = {key: f"{key}: {description}" for key, description in criteria.items()}
    elif kind == "score":
        outcomes = {str(level): description for level, description in enumerate(criteria)}
    else:
        outcomes = {"no": "no", "yes": "yes"}
    weights = weigh(state, question["instructions"], list(outcomes.values()))
    probabilities = {key: weight / sum(weights) for key, weight in zip(outcomes, weights, strict=True)}
    if kind == "choice":
        return {"type": kind, "choice": max(probabilities, key=probabilities.get), "probabilities": probabilities}
    if kind == "score":
        return {"type": kind, "probabilities": probabilities}
    return {"type": kind, "noul": probabilities["yes"]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answers = {name: answer(request["state"], question) for name, question in request["questions"].items()}
        body = json.dumps({"model": "example-1", "answers": answers}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 8000), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
