"""Reads games as 'FEN|uci uci ...' and describes every position in them, one to a line, by python-chess."""

import sys

import chess


def ending(board: chess.Board, has_moves: bool) -> str:
    if not has_moves:
        return "checkmate" if board.is_check() else "stalemate"
    if board.is_repetition(3):
        return "repetition"
    if board.halfmove_clock >= 100:
        return "fifty-moves"
    return "insufficient-material" if board.is_insufficient_material() else "-"


def describe(board: chess.Board) -> str:
    moves = sorted(f"{move.uci()}:{board.san(move)}" for move in board.legal_moves)
    return "|".join([board.fen(), ending(board, bool(moves)), " ".join(moves)])


for game in sys.stdin:
    fen, played = game.split("|")
    position = chess.Board(fen)
    print(describe(position))
    for uci in played.split():
        position.push_uci(uci)
        print(describe(position))
