"""Builds the tiny checkpoints and records what the makers' packages answer: make_fixtures.py QUESTIONS FOLDER.

With --full NAME it builds that model at its real size instead, and records nothing.
"""

import argparse
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import makers
from checkpoints import WRITERS
from makers import Json, Model
from recording import AWKWARD_TEXTS, either_side_of_the_cut, record, write_lines

# The makers' own words around a question, so that the tiny vocabularies spell them in few tokens, as real ones do.
FRAME = (
    "Question to keep in mind while reading (choice): score boolean noul question: level Observation: Measurement "
    "Possible outcomes: Outcome: false: no, the statement does not hold true: yes, the statement holds"
)


def odd_questions(move: Json) -> Iterator[Json]:
    yield {**move, "state": ""}
    yield {**move, "criteria": {"e4": "", "d4": ""}}
    yield {**move, "criteria": {"e4": "the only move"}}
    yield {**move, "alpha": 0.05}
    yield {**move, "alpha": 0.2}
    yield {**move, "state": " ".join(AWKWARD_TEXTS), "instructions": "Is <mask> best?", "criteria": {"a<mask>": "é"}}
    # Either side of the lengths at which Vega starts to chunk the state, and stops asking before it.
    for tokens in (127, 128, 129, 385, 449, 450):
        yield {**move, "state": "".join(str(digit * digit % 7) for digit in range(tokens))}


def limit_questions(model: Model, move: Json) -> Iterator[Json]:
    """For each budget, the longest question that the package reads whole and the first that it cuts."""

    def options(count: int, digits: int) -> Json:
        return {f"{index:02}": "1" * (1 + (digits + index) // count) for index in range(count)}

    growths: list[Callable[[int], Json]] = [
        lambda n: {**move, "state": "1" * n},
        lambda n: {**move, "instructions": "Choose " + "1" * n},
        lambda n: {**move, "instructions": "Choose " + "1" * n, "state": "1" * 450},
        lambda n: {**move, "criteria": options(1, n)},
        lambda n: {**move, "instructions": "Choose", "criteria": options(40, n), "state": ""},
    ]
    for grow in growths:
        yield from either_side_of_the_cut(model, grow)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--full", choices=list(WRITERS))
    arguments = parser.parse_args()
    chess = makers.read_questions(arguments.questions)
    texts = [FRAME] * len(chess)
    for question in chess:
        criteria = question.get("criteria", [])
        options = [f" {key}: {text}" for key, text in criteria.items()] if isinstance(criteria, dict) else criteria
        texts += [question["state"], question["instructions"], *options]

    if arguments.full:
        WRITERS[arguments.full](arguments.folder, texts, True)
        return
    for name, write in WRITERS.items():
        folder = arguments.folder / name
        shutil.rmtree(folder, ignore_errors=True)
        write(folder, texts, False)
        model = makers.load(name, folder)
        move = chess[6]
        questions = [*chess, *odd_questions(move), *limit_questions(model, move)]
        write_lines(arguments.folder / f"{name}-answers.jsonl", [record(model, question) for question in questions])
        encoded = [{"text": text, "ids": model.encode(text)} for text in AWKWARD_TEXTS]
        write_lines(arguments.folder / f"{name}-tokens.jsonl", encoded)


if __name__ == "__main__":
    main()
