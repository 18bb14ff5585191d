"""Drives the engine whose command is in the arguments with python-chess's client."""

import logging
import sys

import chess
import chess.engine

complaints = []
handler = logging.Handler(logging.WARNING)
handler.emit = complaints.append
chess.engine.LOGGER.addHandler(handler)

engine = chess.engine.SimpleEngine.popen_uci(sys.argv[1:], timeout=60)
try:
    assert engine.id["name"].startswith("one-ply"), engine.id
    engine.configure({"Move Overhead": 100, "Threads": 4, "Hash": 512})
    engine.configure({"SyzygyPath": "./syzygy/", "UCI_ShowWDL": True})
    limit = chess.engine.Limit(white_clock=60, black_clock=60)
    board = chess.Board()
    while not board.is_game_over() and board.ply() < 200:
        result = engine.play(board, limit, info=chess.engine.INFO_ALL, ponder=True)
        assert result.move in board.legal_moves and result.info["pv"] == [result.move], result
        if board.legal_moves.count() > 1:
            odds = dict(pair.split("=") for pair in result.info["string"].split()[1:])
            assert set(odds) == {move.uci() for move in board.legal_moves}, odds
            assert abs(sum(map(float, odds.values())) - 1) < 1e-3, odds
        board.push(result.move)

    mate = chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
    lines = engine.analyse(mate, limit, multipv=3)
    assert len(lines) == 3 and lines[0]["pv"][0].uci() == "a1a8", lines
    assert lines[0]["score"].white() == chess.engine.Cp(200), lines
    castle = chess.Move.from_uci("e1c1")
    assert engine.play(mate, limit, root_moves=[castle]).move == castle
    with engine.analysis(mate) as infinite:
        assert infinite.get()["pv"][0].uci() == "a1a8"
        infinite.stop()
        assert infinite.wait().move.uci() == "a1a8"
    mate.push_uci("a1a8")
    engine.ping()
    assert not complaints, [record.getMessage() for record in complaints]
    assert engine.play(mate, limit).move is None
    engine.quit()
    assert engine.returncode.result() == 0
finally:
    engine.close()
print("plies", board.ply())
