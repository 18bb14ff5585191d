"""Labels every move of each FEN on standard input at horizon 3, on python-chess, then prints the seconds it took.

It follows MateSearch: checks and counter-checks first, the last defence that held, other defences by fewest replies,
and only likely checks as last moves.
"""

import sys
import time
from collections.abc import Callable, Iterator

import chess

HORIZON = 3


class Search:
    def __init__(self, board: chess.Board) -> None:
        self.board = board
        self.last_defence: dict[int, chess.Move] = {}

    def after(self, move: chess.Move, test: Callable[..., int], *arguments: int) -> int:
        self.board.push(move)
        result = test(*arguments)
        self.board.pop()
        return result

    def can_mate(self, depth: int) -> bool:
        return any(self.after(move, self.is_lost, depth - 1) for move in self.attacks(depth))

    def is_lost(self, depth: int) -> bool:
        if depth == 0:
            return self.board.is_checkmate()
        has_moves = False
        for move in self.defences(depth):
            has_moves = True
            if not self.after(move, self.can_mate, depth):
                if depth == 1 or not self.board.gives_check(move):
                    self.last_defence[depth] = move
                return False
        return has_moves or self.board.is_check()

    def mate_in(self, move: chess.Move) -> int | str:
        return next((depth for depth in range(1, HORIZON + 1) if self.after(move, self.is_lost, depth - 1)), "null")

    def attacks(self, depth: int) -> Iterator[chess.Move]:
        likely = []
        for move in self.likely_checks():
            likely.append(move)
            yield move
        if depth > 1:
            yield from [move for move in self.board.legal_moves if move not in likely]

    def defences(self, depth: int) -> Iterator[chess.Move]:
        board = self.board
        tried = []
        if depth > 1:
            for move in self.likely_checks():
                if board.gives_check(move):
                    tried.append(move)
                    yield move
        last = self.last_defence.get(depth)
        if last and last not in tried and board.is_legal(last):
            tried.append(last)
            yield last
        rest = (move for move in board.legal_moves if move not in tried)
        yield from sorted(rest, key=lambda move: self.after(move, board.legal_moves.count)) if depth > 1 else rest

    def likely_checks(self) -> Iterator[chess.Move]:
        board = self.board
        king = board.king(not board.turn)
        ours = board.occupied_co[board.turn]
        diagonal = chess.BB_DIAG_ATTACKS[king]
        rank, file = chess.BB_RANK_ATTACKS[king], chess.BB_FILE_ATTACKS[king]
        diagonal_checks = diagonal[chess.BB_DIAG_MASKS[king] & board.occupied]
        straight_checks = (
            rank[chess.BB_RANK_MASKS[king] & board.occupied] | file[chess.BB_FILE_MASKS[king] & board.occupied]
        )

        unusual = board.pawns & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2)
        if board.ep_square:
            unusual |= board.pawns & chess.BB_PAWN_ATTACKS[not board.turn][board.ep_square]
        if board.castling_rights & ours:
            unusual |= board.kings
        sliders = diagonal[0] & (board.bishops | board.queens) | (rank[0] | file[0]) & (board.rooks | board.queens)
        for slider in chess.scan_forward(sliders & ours):
            blockers = chess.between(king, slider) & board.occupied
            if not blockers & (blockers - 1):
                unusual |= blockers

        for movers, landings in (
            (unusual, chess.BB_ALL),
            (board.queens & ~unusual, diagonal_checks | straight_checks),
            (board.rooks & ~unusual, straight_checks),
            (board.bishops & ~unusual, diagonal_checks),
            (board.knights & ~unusual, chess.BB_KNIGHT_ATTACKS[king]),
            (board.pawns & ~unusual, chess.BB_PAWN_ATTACKS[not board.turn][king]),
        ):
            if movers & ours:
                yield from board.generate_legal_moves(movers, landings)


def main() -> None:
    start = time.process_time()
    for fen in sys.stdin:
        search = Search(chess.Board(fen))
        moves = sorted(search.board.legal_moves, key=chess.Move.uci)
        print(" ".join(f"{move.uci()}:{search.mate_in(move)}" for move in moves))
    print(time.process_time() - start)


main()
