"""Reads names of PGN files and prints a line for each game in them, by python-chess."""

import logging
import sys

import chess.pgn

logging.disable()
for name in sys.stdin.read().splitlines():
    with open(name, encoding="utf-8") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            moves = list(game.mainline_moves())
            if game.errors or game.board().chess960 or not all(moves):
                print("refused")
            else:
                print(len(moves), game.end().board().fen(), game.headers["Result"])
