"""Feasible values of α from which SMO has little left to do."""

import math

import numpy as np

from softsvm.core.arrays import EPS, Floats, Indices
from softsvm.core.interior import estimate, kernel_estimate
from softsvm.core.solution import Solution
from softsvm.core.spaces import FeatureSpace, Space

# The hard margin starts from a soft one whose C, in units of the data's spread, is this large.
NEARLY_HARD = 1e8


def balanced(alpha: Floats, y: Floats, C: float, margins: Floats) -> Floats:
    """Restore Σαy = 0 with the free α, and then with those nearest their margins."""
    excess = alpha @ y
    if abs(excess) <= EPS * alpha.sum():
        return alpha
    way = -np.sign(excess) * y
    room = np.minimum(np.where(way > 0, C - alpha, alpha), abs(excess))
    order = np.flatnonzero((alpha > 0) & (alpha < C))
    if room[order].sum() < abs(excess):
        doubt = np.abs(margins - 1)
        doubt[order] = -1
        order = np.argsort(doubt, kind="stable")
    before = np.cumsum(room[order]) - room[order]
    alpha = alpha.copy()
    alpha[order] += way[order] * np.clip(abs(excess) - before, 0, room[order])
    return np.clip(alpha, 0, C)


def cold_start(space: Space, C: float) -> Floats:
    cap = C if math.inf > C else NEARLY_HARD / (space.squared_distances(0).mean() or 1)
    if isinstance(space, FeatureSpace):
        guess = estimate(space.columns, space.y, cap)
    else:
        guess = kernel_estimate(space.K, space.y, cap)
    return balanced(np.nan_to_num(guess.alpha), space.y, C, guess.margins)


def warm_start(start: Solution, X: Floats, y: Floats, C: float) -> Floats:
    """The α of an earlier solution, carried over to these points and this C."""
    alpha, margins = start.alpha, start.margins
    # A drag, of C or of one point, leaves every row where it was.
    if not (np.array_equal(y, start.y) and np.count_nonzero(X != start.X) <= X.shape[1]):
        rows = earlier_rows(start, X, y)
        alpha = np.where(rows >= 0, alpha[rows], 0)
        margins = np.where(rows >= 0, margins[rows], 1)
    highest = alpha.max()
    if math.inf > C and (highest == start.C or highest > C):
        alpha = alpha / highest * C
    return balanced(alpha, y, C, margins)


def earlier_rows(start: Solution, X: Floats, y: Floats) -> Indices:
    """Each point's row in `start`: found by value, else by position if it moved, else −1."""
    mixer = np.sqrt(np.arange(2, X.shape[1] + 2) + math.pi)
    old = (start.X * mixer).sum(axis=1) + math.e * start.y
    new = (X * mixer).sum(axis=1) + math.e * y
    position = np.arange(len(y))
    if len(old) == len(new) and 2 * np.count_nonzero(old == new) > len(y):
        return np.where(start.y == y, position, -1)
    order = np.argsort(old)
    rows = order[np.searchsorted(old[order], new).clip(max=len(old) - 1)]
    moved = np.where(start.y == y, position, -1) if len(old) == len(new) else -1
    return np.where(old[rows] == new, rows, moved)
