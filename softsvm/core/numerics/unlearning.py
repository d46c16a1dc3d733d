"""Starts for leaving one out: lower a point's α to 0 while the free points stay on their margins.

This is the decremental path of Cauwenberghs and Poggio (2001). It is straight until a point joins
or leaves the free set. Many points' paths are followed side by side, each in a row of the arrays.
"""

import math

import numpy as np

from softsvm.core.arrays import Floats, Indices, Mask
from softsvm.core.deadline import out_of_time
from softsvm.core.solution import Solution

# A path with more bends than this may be cycling, and SMO goes on from where it has got to.
MOST_BENDS = 100
# This share of K(x, x) keeps the equations regular. With no free point, it lets b move alone.
RIDGE = 1e-15


def unlearned(solution: Solution, K: Floats, rows: Indices) -> Floats:
    """For each of these rows, nearly the optimal α without that point."""
    y, at_cap = solution.y, solution.problem.caps * solution.y
    floor, ceiling = np.minimum(at_cap, 0.0), np.maximum(at_cap, 0.0)
    copies = len(rows), 1
    a, free = np.tile(solution.alpha * y, copies), np.tile(solution.free, copies)
    wish = np.tile(y * (1 - solution.margins), copies)  # g − b, which is 0 on a margin
    free[np.arange(len(rows)), rows] = False
    ends, paths = a.copy(), np.arange(len(rows))
    for _ in range(MOST_BENDS):
        if not len(paths) or out_of_time():
            break
        each, leaving = np.arange(len(paths)), rows[paths]
        delta, drift = direction(K, free, leaving, -a[each, leaving])
        bound = np.where(delta > 0, ceiling, floor)
        nearing = np.where(free, delta != 0, np.where(a == floor, drift > 0, drift < 0))
        room = np.where(nearing, np.where(free, (bound - a) / delta, -wish / drift), math.inf)
        room[each, leaving] = 1
        bend = each, room.argmin(axis=1)
        length = room[bend].clip(0, 1)[:, None]
        a += length * delta
        wish += length * drift
        a[bend] = np.where(free[bend], bound[bend], a[bend])
        free[bend] = ~free[bend]
        sound = np.isfinite(a).all(axis=1)
        ends[paths[sound]] = a[sound]
        going = sound & (bend[1] != leaving)
        a, wish, free, paths = a[going], wish[going], free[going], paths[going]
    return np.asarray(np.abs(ends.clip(floor, ceiling)))


def direction(K: Floats, free: Mask, leaving: Indices, fall: Floats) -> tuple[Floats, Floats]:
    """How a and g − b change as a[leaving] changes by `fall`. Over the free points F,

    [K_FF 1; 1ᵀ 0] [δ_F; δb] = −fall · [K_F,leaving; 1].
    """
    each, size = np.arange(len(free)), int(free.sum(axis=1).max())
    scale = K.diagonal().mean() or 1.0
    rows = np.argsort(~free, axis=1, kind="stable")[:, :size]
    used = free[each[:, None], rows]  # the rest only pad the smaller systems, and get δ = 0
    bordered = np.zeros((len(free), size + 1, size + 1))
    block = K.take(rows[:, :, None] * len(K) + rows[:, None, :])
    np.multiply(block, used[:, :, None] & used[:, None, :], out=bordered[:, :size, :size])
    bordered[:, range(size), range(size)] += np.where(used, RIDGE * scale, 1)
    bordered[:, size, :size] = bordered[:, :size, size] = used
    bordered[:, size, size] = -RIDGE / scale
    right = -fall[:, None] * np.column_stack([K[leaving[:, None], rows] * used, np.ones(len(free))])
    try:
        steps = np.linalg.solve(bordered, right[:, :, None])[:, :, 0]
    except np.linalg.LinAlgError:
        steps = np.zeros(right.shape)  # the points then just leave, and SMO does the rest
    delta = np.zeros(free.shape)
    delta[each[:, None], rows] = steps[:, :size]
    delta[each, leaving] = fall
    return delta, -(delta @ K) - steps[:, size:]
