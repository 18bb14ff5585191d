"""Writes down what an oracle answers, for tests that need no Python."""

import bisect
import json
from collections.abc import Callable
from pathlib import Path

from makers import Json, Model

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
