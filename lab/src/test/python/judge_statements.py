"""Reads lines of "FEN<tab>statement", in the words that a model gets, and prints true or false for each."""

import re
import sys

import chess

MAN = r"(white|black) (\w+) (?:stands on|on|from) (\w\d)"


def forces_mate(board: chess.Board, move: chess.Move, moves: int) -> bool:
    board.push(move)
    try:
        if moves == 1 or not any(board.legal_moves):
            return board.is_checkmate()
        return all(allows_mate(board, reply, moves - 1) for reply in list(board.legal_moves))
    finally:
        board.pop()


def allows_mate(board: chess.Board, reply: chess.Move, moves: int) -> bool:
    board.push(reply)
    tries = list(board.legal_moves)
    if moves > 1:
        tries.sort(key=board.gives_check, reverse=True)
    mates = any(forces_mate(board, move, moves) for move in tries)
    board.pop()
    return mates


def can_be_taken(board: chess.Board, move: chess.Move) -> bool:
    board.push(move)
    return any(reply.to_square == move.to_square or board.is_en_passant(reply) for reply in board.legal_moves)


def holds(board: chess.Board, statement: str) -> bool:
    squares = []
    for colour, role, name in re.findall(MAN, statement):
        squares.append(chess.parse_square(name))
        if board.piece_at(squares[-1]) != chess.Piece(chess.PIECE_NAMES.index(role), colour == "white"):
            return False
    if " stands on " in statement:
        return True
    if " attacks " in statement:
        return squares[1] in board.attacks(squares[0])
    words = re.search(r" to (\w\d)(?:, becoming a (\w+),)? (.*)\.", statement)
    if words is None:
        raise SystemExit(f"cannot read: {statement}")
    target, promotion, claim = words.groups()
    move = chess.Move(squares[0], chess.parse_square(target), chess.PIECE_NAMES.index(promotion) if promotion else None)
    judges = {
        "is legal": lambda: True,
        "gives check": lambda: board.gives_check(move),
        "lets the opponent legally capture it at once": lambda: can_be_taken(board, move),
        "is checkmate": lambda: forces_mate(board, move, 1),
        "forces checkmate within two moves, counting this one": lambda: forces_mate(board, move, 2),
        "forces checkmate within three moves, counting this one": lambda: forces_mate(board, move, 3),
    }
    return board.is_legal(move) and judges[claim]()


def main() -> None:
    for line in sys.stdin:
        fen, statement = line.rstrip("\n").split("\t")
        board = chess.Board(fen)
        if not board.is_valid():
            raise SystemExit(f"not a valid position: {fen}")
        print(str(holds(board, statement)).lower())


if __name__ == "__main__":
    main()
