"""Everything that an adversary may read: the board before and after the named move, and the list of legal replies.

No reply is ever played. The features are written apart from the counts that twins are matched on, and go beyond them.
"""

import chess
import numpy as np
from numpy.typing import NDArray

Features = dict[str, float]
VALUES = [0, 1, 3, 3, 5, 9, 0]


def around(squares: int) -> int:
    ring = 0
    for square in chess.scan_forward(squares):
        ring |= chess.BB_KING_ATTACKS[square]
    return ring


def reach(role: chess.PieceType, colour: chess.Color, square: chess.Square, occupied: int) -> int:
    if role == chess.PAWN:
        return chess.BB_PAWN_ATTACKS[colour][square]
    if role == chess.KNIGHT:
        return chess.BB_KNIGHT_ATTACKS[square]
    if role == chess.KING:
        return chess.BB_KING_ATTACKS[square]
    squares = 0
    if role != chess.ROOK:
        squares |= chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
    if role != chess.BISHOP:
        squares |= chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
        squares |= chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
    return squares


class View:
    """Attack maps with White as the attacker. Black's king is lifted off, so that attacks pass through it."""

    def __init__(self, board: chess.Board) -> None:
        self.board = board
        self.king = chess.lsb(board.kings & board.occupied_co[chess.BLACK])
        self.occupied = board.occupied & ~chess.BB_SQUARES[self.king]
        self.men = [
            (piece.color, piece.piece_type, square, reach(piece.piece_type, piece.color, square, self.occupied))
            for square, piece in board.piece_map(mask=self.occupied).items()
        ]
        self.once = [0, 0]
        self.twice = [0, 0]
        for colour, _, _, attacks in self.men:
            self.twice[colour] |= self.once[colour] & attacks
            self.once[colour] |= attacks
        self.free = chess.BB_ALL & ~self.once[chess.WHITE] & ~(board.occupied_co[chess.BLACK] & self.occupied)

    def region(self, name: str, squares: int, into: Features) -> None:
        for colour in chess.COLORS:
            side = f"{name} {chess.COLOR_NAMES[colour]}"
            by_role = [0] * 7
            for owner, role, _, attacks in self.men:
                if owner == colour:
                    by_role[role] += (attacks & squares).bit_count()
            into.update({f"{side} attacks by {chess.piece_name(role)}": by_role[role] for role in chess.PIECE_TYPES})
            into[f"{side} attacks"] = sum(by_role)
            into[f"{side} men"] = (squares & self.board.occupied_co[colour]).bit_count()
            into[f"{side} covers"] = (squares & self.once[colour]).bit_count()
            into[f"{side} covers alone"] = (squares & self.once[colour] & ~self.once[not colour]).bit_count()
            into[f"{side} covers twice"] = (squares & self.twice[colour] & ~self.once[not colour]).bit_count()
        into[f"{name} free"] = (squares & self.free).bit_count()

    def pressure(self, target: chess.Square) -> list[int]:
        """Checks on hand against a king here: all, safe, safe and adjacent, by queen; and its free squares."""
        counts = [0, 0, 0, 0]
        ring = chess.BB_KING_ATTACKS[target]
        for colour, role, square, attacks in self.men:
            if colour == chess.WHITE and role != chess.KING and square != target:
                moves = attacks & ~self.board.occupied_co[chess.WHITE]
                if role == chess.PAWN:
                    moves = (moves & self.occupied) | (chess.BB_SQUARES[square] << 8 & ~self.occupied)
                checks = moves & reach(role, chess.BLACK, target, self.occupied & ~chess.BB_SQUARES[square])
                supported = self.twice[chess.WHITE] | (self.once[chess.WHITE] & ~attacks)
                safe = checks & ~self.once[chess.BLACK] & (supported | ~ring)
                for i, squares in enumerate((checks, safe, safe & ring, safe if role == chess.QUEEN else 0)):
                    counts[i] += squares.bit_count()
        return [*counts, (ring & self.free).bit_count()]

    def pressures(self, name: str, squares: int, into: Features) -> None:
        rows = [self.pressure(square) for square in chess.scan_forward(squares)] or [[-1] * 5]
        for what, column in zip(("checks", "safe", "contact", "queen", "free"), zip(*rows, strict=True), strict=True):
            into.update({f"{name} {what} {fold.__name__}": fold(column) for fold in (min, max, sum)})
        into[f"{name} safe less free"] = min(row[1] - row[4] for row in rows)

    def placement(self, into: Features) -> None:
        for colour in chess.COLORS:
            for role in chess.PIECE_TYPES:
                squares = list(self.board.pieces(role, colour))
                name = f"{chess.COLOR_NAMES[colour]} {chess.piece_name(role)}"
                steps = [chess.square_distance(square, self.king) for square in squares]
                into[f"{name} count"] = len(squares)
                into[f"{name} nearest"] = min(steps, default=8)
                into[f"{name} walk"] = sum(chess.square_manhattan_distance(square, self.king) for square in squares)
                into[f"{name} in line"] = sum(chess.ray(square, self.king) != 0 for square in squares)
                into[f"{name} ranks"] = sum(map(chess.square_rank, squares))
                into[f"{name} centre"] = sum(min(square & 7, 7 - (square & 7)) for square in squares)
                into[f"{name} pinned"] = sum(self.board.is_pinned(colour, square) for square in squares)

    def grid(self, into: Features) -> None:
        """The five by five squares around the king, one by one."""
        for file in range(-2, 3):
            for rank in range(-2, 3):
                f, r = chess.square_file(self.king) + file, chess.square_rank(self.king) + rank
                bit = chess.BB_SQUARES[chess.square(f, r)] if 0 <= f < 8 and 0 <= r < 8 else 0
                for colour in chess.COLORS:
                    name = f"grid {file} {rank} {chess.COLOR_NAMES[colour]}"
                    into[f"{name} attacks"] = bool(bit & self.once[colour]) + bool(bit & self.twice[colour])
                    into[f"{name} man"] = bool(bit & self.board.occupied_co[colour])


def as_white(board: chess.Board, move: chess.Move) -> tuple[chess.Board, chess.Move]:
    if board.turn == chess.WHITE:
        return board.copy(), move
    return board.mirror(), chess.Move(move.from_square ^ 56, move.to_square ^ 56, move.promotion)


def features(position: chess.Board, named: chess.Move) -> Features:
    board, move = as_white(position, named)
    moves = list(board.legal_moves)
    found: Features = {
        "moves": len(moves),
        "checks": sum(map(board.gives_check, moves)),
        "captures": sum(map(board.is_capture, moves)),
        "mover": board.piece_type_at(move.from_square) or 0,
        "takes": VALUES[board.piece_type_at(move.to_square) or 0],
    }
    before = View(board)
    before.region("before ring", chess.BB_KING_ATTACKS[before.king], found)
    before.pressures("before king", chess.BB_SQUARES[before.king], found)

    board.push(move)
    view = View(board)
    replies = list(board.legal_moves)
    flights = int(chess.SquareSet(reply.to_square for reply in replies if reply.from_square == view.king))
    others = int(chess.SquareSet(reply.to_square for reply in replies if reply.from_square != view.king))
    king = chess.BB_SQUARES[view.king]
    ring = around(king)
    found.update({"check": board.is_check(), "replies": len(replies), "flights": flights.bit_count()})
    regions = {
        "ring": ring,
        "outer": around(ring) & ~ring & ~king,
        "target": chess.BB_SQUARES[move.to_square],
        "flights": flights,
        "beyond flights": around(flights) & ~ring & ~king,
        "around flights": around(flights),
        "other replies": others,
        "own ring": around(board.kings & board.occupied_co[chess.WHITE]),
        "white men": board.occupied_co[chess.WHITE],
        "black men": board.occupied_co[chess.BLACK],
        "board": chess.BB_ALL,
    }
    for name, squares in regions.items():
        view.region(name, squares, found)
    view.pressures("king", king, found)
    view.pressures("flights", flights, found)
    view.pressures("refuges", flights | (king if others else 0), found)
    view.placement(found)
    view.grid(found)
    return found


def squares(position: chess.Board, named: chess.Move) -> NDArray[np.float32]:
    """The bare board after the move, centred on the king under attack: one input for each man on each square."""
    board, move = as_white(position, named)
    board.push(move)
    king = chess.lsb(board.kings & board.occupied_co[chess.BLACK])
    planes = np.zeros((2, 6, 9, 9), np.float32)
    for square, piece in board.piece_map().items():
        file = min(max((square & 7) - (king & 7), -4), 4) * (1 if king & 4 else -1)
        rank = min(max((square >> 3) - (king >> 3), -4), 4)
        planes[int(piece.color), piece.piece_type - 1, file + 4, rank + 4] += 1
    return planes.ravel()
