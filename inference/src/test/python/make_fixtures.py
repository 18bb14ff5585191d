"""Builds the tiny checkpoints and records what the makers' packages answer: make_fixtures.py QUESTIONS FOLDER.

With --full NAME it builds that model at its real size instead, and records nothing.
"""

import argparse
import bisect
import json
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import makers
from checkpoints import WRITERS
from makers import Json, Model

# The makers' own words around a question, so that the tiny vocabularies spell them in few tokens, as real ones do.
FRAME = (
    "Question to keep in mind while reading (choice): score boolean noul question: level Observation: Measurement "
    "Possible outcomes: Outcome: false: no, the statement does not hold true: yes, the statement holds"
)
AWKWARD_TEXTS = [
    "",
    " ",
    "   leading spaces and trailing   ",
    "one\ntwo\n\nthree\n\n\n\n\n five\r\n\tsix\t\t",
    "the <mask> and  \n <mask><eos>x<bos> <|endoftext|><think> <0x41>",
    "It's WHITE'S move; they'll've 1234 + 5.6%!!\n",
    "cafe\u0301 caf\u00e9 \u0130 \ufb01 \u265e\u2654 \u6f22\u5b57 \U0001f600\U0001f3fd \u0915\u093f \u0663\u00bd",
    "a\u00a0b\u2003 c\u0085d\u001ce\u200bf \u2581g\u2581\u2581 \x00",
    "ssssss . . . . ...... eeeee 11111",
]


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


def either_side_of_the_cut(model: Model, grow: Callable[[int], Json]) -> list[Json]:
    first_cut = bisect.bisect_left(range(2000), True, key=lambda n: model.row(grow(n)) is None)
    return [grow(first_cut - 1), grow(first_cut)]


def record(model: Model, question: Json) -> Json:
    ids = model.row(question)
    if ids is None:
        return {**question, "cut": True}
    return {**question, "cut": False, "ids": ids, **model.ask(question), "logits": model.logits()}


def write_lines(file: Path, lines: list[Json]) -> None:
    file.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines), encoding="utf-8")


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
