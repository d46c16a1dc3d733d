"""What a solve returns."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from softsvm.core.arrays import Floats, Indices, Mask
from softsvm.core.checks import as_points
from softsvm.core.kernels import Kernel, feature_map
from softsvm.core.problem import Problem

# Kernel values held at once by `decision_function`: 32 MB.
MOST_AT_ONCE = 1 << 22


class Category(StrEnum):
    """What α says of a point. Only the last two are told apart by ξ."""

    outside = "outside"  # α = 0
    on_margin = "on_margin"  # 0 < α < C
    inside = "inside"  # α = C and ξ < 1
    misclassified = "misclassified"  # α = C and ξ ≥ 1


CODES = {category: code for code, category in enumerate(Category)}


class Plane(NamedTuple):
    """f(x) = w·(φ(x) − centre) + offset, which stays accurate far from the origin."""

    w: Floats
    centre: Floats
    offset: float


@dataclass(frozen=True, eq=False)
class Solution:
    """An SVM fitted to (X, y), and the certificate that it is optimal. Its arrays are read-only.

    No feasible α has a dual above any primal, so the optimum lies between `dual` and `primal`.
    """

    X: Floats = field(repr=False)
    y: Floats = field(repr=False)
    C: float
    kernel: Kernel
    alpha: Floats = field(repr=False)
    w: Floats | None  # None unless the kernel is linear
    b: float  # the midpoint of b_interval
    b_interval: tuple[float, float]  # every b in it is optimal
    margins: Floats = field(repr=False)  # yᵢf(xᵢ); exactly 1 or 0 where only rounding differs
    slack: Floats = field(repr=False)  # ξᵢ = max(0, 1 − yᵢf(xᵢ))
    w_norm: float  # ‖w‖, in the kernel's feature space
    primal: float
    dual: float
    gap: float  # |primal − dual| / primal
    converged: bool
    steps: int  # pair steps and free-set steps that SMO made
    _plane: Plane | None = field(repr=False)
    weights: Floats | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for array in (self.X, self.y, self.alpha, self.w, self.margins, self.slack, self.weights):
            if array is not None:
                array.flags.writeable = False

    @cached_property
    def problem(self) -> Problem:
        return Problem(self.X, self.y, self.C, self.kernel, self.weights)

    @cached_property
    def width_term(self) -> float:
        """½‖w‖², the part of `primal` that a wide margin makes small."""
        return self.w_norm**2 / 2

    @cached_property
    def slack_term(self) -> float:
        """CΣξ, the rest of `primal`. It is 0 where there is no slack, also under the hard margin."""
        return self.problem.cost_of(self.slack)

    @cached_property
    def margin_width(self) -> float:
        """2/‖w‖, the distance between f = −1 and f = +1. It is infinite where w = 0."""
        return 2 / self.w_norm if self.w_norm else math.inf

    @cached_property
    def support(self) -> Mask:
        """Which points have α > 0."""
        return read_only(self.alpha > 0)

    @cached_property
    def bound(self) -> Mask:
        """Which points have α at their cap: C, times their weight."""
        return read_only(self.support & (self.alpha == self.problem.caps))

    @cached_property
    def free(self) -> Mask:
        """Which points have 0 < α < C, and so lie on their margins."""
        return read_only(self.support & ~self.bound)

    @cached_property
    def categories(self) -> NDArray[np.object_]:
        """Each point's `Category`."""
        return np.array(list(CODES), dtype=object)[self._codes]

    @cached_property
    def _codes(self) -> Indices:
        codes = np.full(len(self.y), CODES[Category.outside], dtype=np.intp)
        codes[self.free] = CODES[Category.on_margin]
        codes[self.bound] = CODES[Category.inside]
        codes[self.bound & (self.slack >= 1)] = CODES[Category.misclassified]
        return codes

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x) for each row of X. It is positive on the side of class +1."""
        points = as_points(X, self.X.shape[1])
        if self._plane is not None and (features := feature_map(self.kernel, points)) is not None:
            w, centre, offset = self._plane
            return (features - centre) @ w + offset
        a, vectors = (self.alpha * self.y)[self.support], self.X[self.support]
        blocks = np.array_split(points, len(points) * len(a) // MOST_AT_ONCE + 1)
        return np.concatenate([self.kernel(block, vectors) @ a for block in blocks]) + self.b


def category_codes(solution: Solution) -> Indices:
    """Each point's category, as its position in `Category`."""
    return solution._codes


def read_only(mask: Mask) -> Mask:
    mask.flags.writeable = False
    return mask
