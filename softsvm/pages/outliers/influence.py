"""How much single points move the boundary. Every figure here comes from a real solve."""

import math
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.errors import NotSeparableError
from softsvm.core.solution import Solution
from softsvm.core.solver import solve
from softsvm.scene.fit import turn

# Two margins, or a shift and the margin's half-width, differ by less than this share in rounding.
ROUNDING = 1e-9


class Effect(NamedTuple):
    shift: float
    turn: float  # in degrees


def shift(before: Solution, after: Solution | None) -> float:
    """How far the boundary moved: the root mean square change in the points' distances from it.

    It is infinite where the boundary is gone.
    """
    if after is None or after.w is None or after.w_norm == 0:
        return math.inf
    old = before.y * before.margins / before.w_norm
    new = (before.X @ after.w + after.b) / after.w_norm
    return math.sqrt(np.mean((new - old) ** 2))


def refit(X: Floats, y: Floats, C: float, start: Solution | None) -> Solution | None:
    """None where only one class is left, or there is no hard margin."""
    if y.min() == y.max():
        return None
    try:
        return solve(X, y, C, start=start)
    except NotSeparableError:
        return None


def safe_margin(solution: Solution) -> float:
    """A point with a larger y·f is beyond its margin for every optimal b."""
    low, high = solution.b_interval
    return 1 + (high - low) / 2


def newcomer_shift(
    base: Solution, place: Floats, label: int, start: Solution
) -> tuple[float, Solution]:
    """For one new point; also a start for its neighbour."""
    if base.w is not None and label * (place @ base.w + base.b) >= safe_margin(base):
        return 0.0, start  # its α is 0, so nothing changes
    after = refit(np.vstack([base.X, place]), np.append(base.y, label), base.C, start)
    return shift(base, after), after or start


def can_matter(solution: Solution) -> Indices:
    """The support vectors and, unless a free one pins b, the points that bound its interval."""
    if solution.free.any():
        return np.flatnonzero(solution.support)
    bounding = solution.margins <= safe_margin(solution) * (1 + ROUNDING)
    return np.flatnonzero(solution.support | bounding)


def left_out(base: Solution, row: int) -> Effect:
    """What deleting this point does to the boundary."""
    after = refit(np.delete(base.X, row, axis=0), np.delete(base.y, row), base.C, base)
    return Effect(shift(base, after), turn(base, after))
