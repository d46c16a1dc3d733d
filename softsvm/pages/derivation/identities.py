"""What holds at the optimum, with both sides computed separately from a linear solution."""

import math
from typing import Literal, NamedTuple

import numpy as np

from softsvm.board.story import shown_w
from softsvm.board.text import ROUNDING
from softsvm.core.arrays import Floats
from softsvm.core.solution import Solution


class Claim(NamedTuple):
    left: float
    relation: Literal["=", "≤", "≥"]
    right: float


class Terms(NamedTuple):
    """The symbols of the derivation. Under the hard margin there is no ξ, and β is taken as 0."""

    solution: Solution
    C: float
    X: Floats
    y: Floats
    w: Floats
    alpha: Floats
    beta: Floats
    xi: Floats
    margins: Floats  # y·f afresh from w and b
    f_size: float  # of the largest terms that add up to an f, which set its rounding

    @property
    def is_hard(self) -> bool:
        return self.solution.problem.is_hard

    @property
    def caps(self) -> Floats:
        return self.solution.problem.caps

    @property
    def is_weighted(self) -> bool:
        """Whether the points have prices of their own. The hard margin has no prices."""
        return self.solution.problem.weights is not None and not self.is_hard

    @property
    def cap_symbol(self) -> str:
        return "Cᵢ" if self.is_weighted else "C"

    @property
    def slack_symbol(self) -> str:
        return "ΣCᵢξᵢ" if self.is_weighted else "CΣξ"

    @property
    def surplus(self) -> Floats:
        """1 − ξ − y·f, which the constraints keep at or below 0."""
        return tidied(1 - self.xi - self.margins, self.f_size)

    @property
    def pulls(self) -> Floats:
        """Each αᵢyᵢxᵢ."""
        return self.X * (self.alpha * self.y)[:, None]

    @property
    def double_sum(self) -> float:
        """ΣΣ αᵢαⱼyᵢyⱼ⟨xᵢ, xⱼ⟩."""
        return float(
            np.square(tidied(self.pulls.sum(axis=0), np.abs(self.pulls).sum(axis=0))).sum()
        )

    def torque(self, label: int) -> float:
        """Of one class's forces α, which act along w, about the origin."""
        across = self.X @ [-self.w[1], self.w[0]] / (math.hypot(*self.w) or 1)
        return float((self.alpha * across)[self.y == label].sum())


def tidied(values: Floats, scale: Floats | float) -> Floats:
    """`denoised`, for an array."""
    return np.where(np.abs(values) <= ROUNDING * scale, 0.0, values)


def terms_of(solution: Solution) -> Terms:
    alpha, w = solution.alpha, np.array(shown_w(solution))
    f_size = 1 + float((np.abs(solution.X) @ np.abs(w)).max()) + abs(solution.b)
    return Terms(
        solution=solution,
        C=solution.C,
        X=solution.X,
        y=solution.y,
        w=w,
        alpha=alpha,
        beta=np.zeros_like(alpha)
        if solution.problem.is_hard
        else tidied(solution.problem.caps - alpha, solution.problem.caps),
        xi=solution.slack,
        margins=tidied(solution.y * solution.decision_function(solution.X), f_size),
        f_size=f_size,
    )


def kkt_residuals(terms: Terms) -> dict[str, Floats]:
    """By how much each point breaks each condition. Products are divided by the largest α."""
    alpha, beta, xi, top = terms.alpha, terms.beta, terms.xi, terms.alpha.max() or 1
    residuals = {
        "y·f ≥ 1 − ξ": np.maximum(0, terms.surplus),
        "ξ ≥ 0": np.maximum(0, -xi),
        "α ≥ 0": np.maximum(0, -alpha),
        "α(1 − ξ − y·f) = 0": np.abs(alpha * terms.surplus) / top,
    }
    if not terms.is_hard:
        residuals |= {
            "β ≥ 0": np.maximum(0, -beta),
            "βξ = 0": np.abs(beta * xi) / top,
            f"α + β = {terms.cap_symbol}": tidied(np.abs(1 - (alpha + beta) / terms.caps), 1),
        }
    return residuals
