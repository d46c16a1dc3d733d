"""From SMO's last α to a `Solution`: find b and the margins, and measure the duality gap.

No feasible α has a dual value above any primal value, so where the two meet, both are optimal.
"""

import math
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.kernels import Linear
from softsvm.core.numerics import rounding
from softsvm.core.numerics.spaces import FeatureSpace
from softsvm.core.smo import Dual
from softsvm.core.solution import Plane, Solution

GAP = 1e-9  # the relative duality gap that `converged` promises
KKT = 1e-6  # and the largest breach of a KKT condition, in units of y·f


class BRange(NamedTuple):
    """The least and the greatest optimal b, as the space measures it, and their rounding."""

    low: float
    high: float
    noise: float

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


def b_range(dual: Dual) -> BRange:
    """A free point lies on its margin, so b is its g. With none, b can be an interval: at least
    every g whose a can rise, and at most every g whose a can fall."""
    space, g = dual.space, dual.space.g
    rows = dual.free()
    if not len(rows):
        i = np.where(dual.a < dual.ceiling, g, -math.inf).argmax()
        j = np.where(dual.a > dual.floor, g, math.inf).argmin()
        if rounding.clearly_below(space, i, j):
            return BRange(g[i], g[j], max(space.noise[i], space.noise[j]))
        rows = np.array([i, j])
    surest = rounding.surest(space, rows)
    return BRange(g[surest], g[surest], space.noise[surest])


def margins_of(dual: Dual, b: BRange) -> Floats:
    """yᵢf(xᵢ) = 1 + yᵢ(b − gᵢ), made exactly 1 or 0 where rounding would decide."""
    margins = 1 + dual.space.y * (b.middle - dual.space.g)
    return rounding.with_exact_ties(margins, dual, b.noise, gap=GAP, breach=KKT)


def squared_norms(dual: Dual, margins: Floats) -> tuple[float, float]:
    """‖w‖² for the primal, and ‖Σαᵢyᵢφ(xᵢ)‖² for the dual. They differ only by rounding."""
    space = dual.space
    if isinstance(space, FeatureSpace):
        pull = space.pull(dual.a)
        return float(space.w @ space.w), float(pull @ pull)
    norm = max(0.0, float(dual.alpha @ margins))  # ‖w‖² = Σαᵢyᵢf(xᵢ)
    return norm, norm


def meets_kkt(dual: Dual, margins: Floats) -> bool:
    """α < C needs y·f ≥ 1, α > 0 needs y·f ≤ 1, and Σαy = 0."""
    alpha = dual.alpha
    forbidden = np.where(margins < 1, alpha < dual.problem.caps, alpha > 0)
    breach = np.abs(margins[forbidden] - 1).max(initial=0)
    return bool(breach <= KKT and abs(dual.a.sum()) <= GAP * alpha.sum())


def certify(dual: Dual, steps: int) -> Solution:
    """The solution that `dual` stands for, optimal or not: `converged` says which."""
    problem, space, alpha = dual.problem, dual.space, dual.alpha
    b = b_range(dual)
    margins = margins_of(dual, b)
    slack = np.maximum(0, 1 - margins)

    primal_norm, dual_norm = squared_norms(dual, margins)
    primal = primal_norm / 2 + problem.cost_of(slack)
    dual_value = float(alpha.sum() - dual_norm / 2)
    gap = abs(primal - dual_value) / primal if 0 < primal < math.inf else math.inf
    optimal = gap <= GAP and meets_kkt(dual, margins)

    plane, low, high = None, b.low, b.high
    if isinstance(space, FeatureSpace):  # which measures from its centre, not from the origin
        plane, shift = Plane(space.w, space.centre, b.middle), float(space.w @ space.centre)
        low, high = low - shift, high - shift
    return Solution(
        X=problem.X,
        y=problem.y,
        C=problem.C,
        kernel=problem.kernel,
        alpha=alpha,
        w=plane.w + 0.0 if plane and isinstance(problem.kernel, Linear) else None,  # never −0.0
        b=float(low + high) / 2,
        b_interval=(float(low), float(high)),
        margins=margins,
        slack=slack,
        w_norm=math.sqrt(primal_norm),
        primal=primal,
        dual=dual_value,
        gap=gap,
        converged=optimal and rounding.margins_are_sharp(space, margins, b.noise),
        steps=steps,
        _plane=plane,
        weights=problem.weights,
    )
