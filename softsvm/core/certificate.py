"""From SMO's last α to a `Solution`: find b and the margins, and measure the duality gap."""

import math

import numpy as np

from softsvm.core.arrays import ROUNDING, Floats
from softsvm.core.kernels import Kernel, Linear
from softsvm.core.smo import Dual
from softsvm.core.solution import Plane, Solution
from softsvm.core.spaces import FeatureSpace

GAP = 1e-9  # the relative duality gap that `converged` promises
KKT = 1e-6  # and the largest breach of a KKT condition, in units of y·f
# Past this much rounding in y·f near a margin, double precision can certify nothing.
BLURRED = 1e-4
# A point far along a margin sees the rounding of the points that fix the margin, magnified.
TIE = 1e-12


def b_range(dual: Dual) -> tuple[float, float, float]:
    """The least and the greatest optimal b, and their rounding. One free α makes them equal."""
    g, noise = dual.space.g, dual.space.noise
    free = dual.free()
    if len(free):
        surest = free[noise[free].argmin()]
        return g[surest], g[surest], noise[surest]
    i = np.where(dual.a < dual.ceiling, g, -math.inf).argmax()
    j = np.where(dual.a > dual.floor, g, math.inf).argmin()
    if g[j] - g[i] > TIE + noise[i] + noise[j]:
        return g[i], g[j], max(noise[i], noise[j])
    surest = i if noise[i] <= noise[j] else j
    return g[surest], g[surest], noise[surest]


def margins_of(dual: Dual) -> tuple[Floats, Floats]:
    """y·f for each point, made exactly 1 or 0 where rounding would decide, and that rounding."""
    space = dual.space
    low, high, b_noise = b_range(dual)
    margins = 1 + space.y * ((low + high) / 2 - space.g)
    noise = within = space.noise + b_noise
    if isinstance(space, FeatureSpace):
        # Far from the origin, the coordinates themselves are rounded. And where the free points
        # do not pin w, it carries the rounding of Σαyx; the gap can spare that much.
        alpha = np.abs(dual.a)
        spare = GAP / 10 * alpha.sum() / (alpha.max() or 1)
        within = noise + np.minimum(spare, space.w_noise(alpha) @ space.sizes)
        within += min(KKT / 4, ROUNDING * (np.abs(space.centre) @ np.abs(space.w)))
    within = TIE + 2 * within
    margins[np.abs(margins) <= within] = 0
    margins[np.abs(margins - 1) <= within] = 1
    return margins, noise


def certify(dual: Dual, X: Floats, kernel: Kernel, steps: int) -> Solution:
    """The solution that `dual` stands for, optimal or not: `converged` says which."""
    space, C, y = dual.space, dual.C, dual.space.y
    alpha = np.abs(dual.a)
    margins, noise = margins_of(dual)
    slack = np.maximum(0, 1 - margins)
    low, high, _ = b_range(dual)
    plane = None
    if isinstance(space, FeatureSpace):
        plane = Plane(space.w, space.centre, (low + high) / 2)
        shift = float(space.w @ space.centre)
        low, high = low - shift, high - shift
        pull = space.pull(dual.a)
        primal_norm, dual_norm = float(space.w @ space.w), float(pull @ pull)
    else:
        primal_norm = dual_norm = max(0.0, float(alpha @ margins))  # ‖w‖² = Σαᵢyᵢf(xᵢ)
    primal = primal_norm / 2 + (C * slack.sum() if slack.any() else 0)
    dual_value = alpha.sum() - dual_norm / 2
    gap = abs(primal - dual_value) / primal if 0 < primal < math.inf else math.inf
    breach = np.where(margins < 1, slack * (alpha < C), (margins - 1) * (alpha > 0))
    converged = (
        gap <= GAP
        and breach.max() <= KKT
        and abs(dual.a.sum()) <= GAP * alpha.sum()
        and noise[margins == 1].max(initial=0) <= BLURRED
    )
    return Solution(
        X=X,
        y=y,
        C=C,
        kernel=kernel,
        alpha=alpha,
        w=plane.w + 0.0 if plane and isinstance(kernel, Linear) else None,
        b=float(low + high) / 2,
        b_interval=(float(low), float(high)),
        margins=margins,
        slack=slack,
        w_norm=math.sqrt(primal_norm),
        primal=float(primal),
        dual=float(dual_value),
        gap=float(gap),
        converged=bool(converged),
        steps=steps,
        _plane=plane,
    )
