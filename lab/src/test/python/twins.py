"""Reads a file of twins into python-chess boards, with no help from the Java code that made it."""

from collections.abc import Iterable
from typing import NamedTuple

import chess

HEADER = "oneply twins 1"


class Pair(NamedTuple):
    skill: str
    source: str
    yes: chess.Board
    no: chess.Board
    named: str


def shifted(fen: str, origin: str, square: str) -> chess.Board:
    board = chess.Board(fen)
    board.set_piece_at(chess.parse_square(square), board.remove_piece_at(chess.parse_square(origin)))
    board.ep_square = None
    board.castling_rights = board.clean_castling_rights()
    return board


def read(lines: Iterable[str]) -> list[Pair]:
    header, *rows = (line.rstrip("\n") for line in lines)
    if header != HEADER:
        raise SystemExit(f"not a file of twins: it must begin with {HEADER!r}")
    pairs = []
    for row in rows:
        skill, source, fen, origin, yes, no, named = row.split("\t")
        pairs.append(Pair(skill, source, shifted(fen, origin, yes), shifted(fen, origin, no), named))
    return pairs
