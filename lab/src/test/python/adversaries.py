"""Fits static models on one file of twins, and prints how often each orders the twins of the others.

usage: adversaries.py TRAINING TEST...

It needs chess, numpy, scikit-learn and lightgbm, and exits 1 if a model passes the limit. Each model scores one twin
at a time, as a model under test must, but learns from whole pairs, which is the strongest way to learn their order.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import chess
import lightgbm
import numpy as np
import static_features
import twins
from numpy.typing import NDArray
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.linear_model import LogisticRegression

LIMIT = 0.56
SKILLS = ("mate2", "mate3")

Array = NDArray[np.float32]
Scorer = Callable[[Array], NDArray[np.floating]]


class Inputs(NamedTuple):
    """A row for each pair."""

    yes: Array
    no: Array

    def interleaved(self) -> tuple[Array, NDArray[np.int64]]:
        rows = np.stack([self.yes, self.no], axis=1).reshape(-1, self.yes.shape[1])
        return rows, np.tile([1, 0], len(self.yes))


def counts(board: chess.Board, move: chess.Move) -> Array:
    return np.array(list(static_features.features(board, move).values()), np.float32)


def inputs(pairs: list[twins.Pair], read: Callable[[chess.Board, chess.Move], Array]) -> Inputs:
    return Inputs(
        np.stack([read(pair.yes, chess.Move.from_uci(pair.named)) for pair in pairs]),
        np.stack([read(pair.no, chess.Move.from_uci(pair.named)) for pair in pairs]),
    )


def best_single_count(train: Inputs) -> Scorer:
    leads = np.sign(train.yes - train.no).sum(axis=0)
    best = np.abs(leads).argmax()
    return lambda rows: rows[:, best] * np.sign(leads[best])


def logistic(train: Inputs) -> Scorer:
    gaps = train.yes - train.no
    scale = np.maximum(gaps.std(axis=0), 0.2)
    model = LogisticRegression(C=0.01, fit_intercept=False, max_iter=500)
    model.fit(np.vstack([gaps, -gaps]) / scale, np.repeat([1, 0], len(gaps)))
    return lambda rows: rows.astype(np.float64) @ (model.coef_[0] / scale)


def boosted_trees(train: Inputs) -> Scorer:
    rows, labels = train.interleaved()
    settings = {
        "objective": "lambdarank",
        "lambdarank_norm": False,
        "learning_rate": 0.05,
        "num_leaves": 31,
        "feature_fraction": 0.3,
        "num_threads": 1,
        "seed": 1,
        "verbose": -1,
    }
    model = lightgbm.train(settings, lightgbm.Dataset(rows, labels, group=[2] * len(train.yes)), 400)
    return lambda rows: np.asarray(model.predict(rows, num_threads=1))


def forest(train: Inputs) -> Scorer:
    model = ExtraTreesClassifier(100, min_samples_leaf=3, random_state=1).fit(*train.interleaved())
    return lambda rows: model.predict_proba(rows)[:, 1]


def network(train: Inputs) -> Scorer:
    """One hidden layer, trained with Adam on the logistic loss of the gap between two twins' scores."""
    random = np.random.default_rng(1)
    mean, scale = train.yes.mean(axis=0), np.maximum(train.yes.std(axis=0), 0.5)
    yes, no = (train.yes - mean) / scale, (train.no - mean) / scale
    weights = [
        random.normal(0, len(mean) ** -0.5, (len(mean), 128)).astype(np.float32),
        random.normal(0, 0.1, 128).astype(np.float32),
    ]
    first, second = [np.zeros_like(w) for w in weights], [np.zeros_like(w) for w in weights]
    batches = (batch for _ in range(15) for batch in np.array_split(random.permutation(len(yes)), len(yes) // 64 + 1))
    for step, batch in enumerate(batches, 1):
        up, down = np.maximum(yes[batch] @ weights[0], 0), np.maximum(no[batch] @ weights[0], 0)
        pull = (0.5 - 0.5 * np.tanh((up - down) @ weights[1] / 2))[:, None] / len(batch)
        hidden = yes[batch].T @ (pull * weights[1] * (up > 0)) - no[batch].T @ (pull * weights[1] * (down > 0))
        for w, m, v, ascent in zip(weights, first, second, (hidden, (pull * (up - down)).sum(axis=0)), strict=True):
            m += 0.1 * (ascent - m)
            v += 0.001 * (ascent**2 - v)
            w += 0.002 * (m / (1 - 0.9**step) / (np.sqrt(v / (1 - 0.999**step)) + 1e-8) - 0.1 * w)
    return lambda rows: np.maximum((rows - mean) / scale @ weights[0], 0) @ weights[1]


ADVERSARIES = (
    ("the best single count", counts, best_single_count),
    ("logistic regression", counts, logistic),
    ("boosted trees", counts, boosted_trees),
    ("randomised forest", counts, forest),
    ("neural network", counts, network),
    ("logistic regression, bare board", static_features.squares, logistic),
    ("neural network, bare board", static_features.squares, network),
)


def ordered(score: Scorer, test: Inputs) -> float:
    return float(0.5 + np.sign(score(test.yes) - score(test.no)).mean() / 2)


def main() -> None:
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    files = [twins.read(Path(name).read_text(encoding="utf-8").splitlines()) for name in sys.argv[1:]]
    highest = 0.0
    for skill in SKILLS:
        training, *tests = ([pair for pair in pairs if pair.skill == skill] for pairs in files)
        if not training:
            continue
        tested = {board.epd() for pairs in tests for pair in pairs for board in (pair.yes, pair.no)}
        training = [pair for pair in training if tested.isdisjoint((pair.yes.epd(), pair.no.epd()))]
        read = {how: [inputs(pairs, how) for pairs in (training, *tests)] for how in (counts, static_features.squares)}
        sizes = ", ".join(str(len(pairs)) for pairs in tests)
        print(f"{skill}: fitted on {len(training)} pairs with {read[counts][0].yes.shape[1]} counts, tested on {sizes}")
        for name, how, fit in ADVERSARIES:
            score = fit(read[how][0])
            shares = [ordered(score, test) for test in read[how][1:]]
            highest = max(highest, *shares)
            print(f"  {name:32}" + "".join(f"{share:8.1%}" for share in shares), flush=True)
    sys.exit(1 if highest > LIMIT else 0)


if __name__ == "__main__":
    main()
