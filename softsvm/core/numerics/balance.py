"""Make a nearly feasible α feasible."""

import numpy as np

from softsvm.core.arrays import EPS, Floats
from softsvm.core.problem import Problem


def balanced(alpha: Floats, problem: Problem, margins: Floats) -> Floats:
    """Restore Σαy = 0 with the free α, and then with those nearest their margins."""
    excess = alpha @ problem.y
    if abs(excess) <= EPS * alpha.sum():
        return alpha
    caps, way = problem.caps, -np.sign(excess) * problem.y
    room = np.minimum(np.where(way > 0, caps - alpha, alpha), abs(excess))
    rows = ((alpha > 0) & (alpha < caps)).nonzero()[0]
    if room[rows].sum() < abs(excess):
        distance = np.abs(margins - 1)
        distance[rows] = -1
        rows = np.argsort(distance, kind="stable")
    # Each row in turn takes what those before it have left, as far as it has room.
    room = room[rows]
    left = np.maximum(0, abs(excess) - (room.cumsum() - room))
    alpha = alpha.copy()
    alpha[rows] += way[rows] * np.minimum(left, room)
    return np.minimum(np.maximum(0, alpha), caps)
