"""What a solve returns."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from softsvm.core.arrays import Floats, Indices
from softsvm.core.checks import as_points
from softsvm.core.kernels import Kernel, feature_map

# Kernel values held at once by `decision_function`: 32 MB.
MOST_AT_ONCE = 1 << 22


class Category(StrEnum):
    """What α says of a point. Only the last two are told apart by ξ."""

    outside = "outside"  # α = 0
    on_margin = "on_margin"  # 0 < α < C
    inside = "inside"  # α = C and ξ < 1
    misclassified = "misclassified"  # α = C and ξ ≥ 1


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

    def __post_init__(self) -> None:
        for array in (self.X, self.y, self.alpha, self.w, self.margins, self.slack):
            if array is not None:
                array.flags.writeable = False

    @cached_property
    def categories(self) -> NDArray[np.object_]:
        """Each point's `Category`."""
        return np.array(list(Category), dtype=object)[self._codes]

    @cached_property
    def _codes(self) -> Indices:
        bound = self.alpha == self.C
        return np.asarray((self.alpha > 0) * 1 + bound + (bound & (self.slack >= 1)))

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x) for each row of X. It is positive on the side of class +1."""
        points = as_points(X, self.X.shape[1])
        if self._plane is not None and (features := feature_map(self.kernel, points)) is not None:
            w, centre, offset = self._plane
            return (features - centre) @ w + offset
        support = self.alpha > 0
        a, vectors = (self.alpha * self.y)[support], self.X[support]
        blocks = np.array_split(points, len(points) * len(a) // MOST_AT_ONCE + 1)
        return np.concatenate([self.kernel(block, vectors) @ a for block in blocks]) + self.b


def category_codes(solution: Solution) -> Indices:
    """Each point's category, as its position in `Category`."""
    return solution._codes


def margin_width(solution: Solution) -> float:
    return 2 / solution.w_norm if solution.w_norm else math.inf
