"""Cross-validated error against C."""

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.solution import Solution
from softsvm.core.solver import solve
from softsvm.scene.scene import SLIDER_C

MOST_FOLDS = 5
FEWEST_OF_A_CLASS = 3
CANDIDATES = np.array([float(f"{C:.3g}") for C in np.geomspace(*SLIDER_C, 29)])


def smaller_class(y: Floats) -> int:
    return int(min((y > 0).sum(), (y < 0).sum()))


def folds_of(y: Floats) -> Indices:
    """Each point's fold. The classes are shuffled with a fixed seed, and dealt out in turn."""
    order = np.random.default_rng(0).permutation(len(y))
    order = order[np.argsort(y[order], kind="stable")]
    folds = np.empty(len(y), np.intp)
    folds[order] = np.arange(len(y)) % min(MOST_FOLDS, smaller_class(y))
    return folds


def splits(y: Floats) -> list[tuple[Indices, Indices]]:
    """The rows to train on and to test on: first all and all, then with each fold held out."""
    folds, rows = folds_of(y), np.arange(len(y))
    held_out = [(rows[folds != fold], rows[folds == fold]) for fold in np.unique(folds)]
    return [(rows, rows), *held_out]


def errors(X: Floats, y: Floats, trained: Indices, tested: Indices) -> list[int]:
    """For each candidate C, how many `tested` points a fit to the `trained` ones gets wrong."""
    solution: Solution | None = None
    counts = []
    for C in CANDIDATES:
        solution = solve(X[trained], y[trained], C, start=solution)
        margins = solution.margins  # exactly 0 for a point on the boundary, as in the legend
        if tested is not trained:
            margins = y[tested] * solution.decision_function(X[tested])
        counts.append(int(np.count_nonzero(margins <= 0)))
    return counts
