"""A pair step, seen in the plane of its two α."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.smo import PAIR, PairStep
from softsvm.pages.smo.run import Run


@dataclass(frozen=True, eq=False)
class Pair:
    """Each array holds point i's value, and then point j's."""

    step: PairStep
    caps: Floats
    y: Floats
    before: Floats  # α
    after: Floats
    needed_b: Floats  # g = y − w·x, the b that would put the point on its margin

    @classmethod
    def of(cls, run: Run, now: int, step: PairStep) -> Self:
        rows = [step.i, step.j]
        return cls(
            step=step,
            caps=run.problem.caps[rows],
            y=run.y[rows],
            before=run.alpha(now)[rows],
            after=run.alpha(now + 1)[rows],
            needed_b=run.y[rows] - run.X[rows] @ run.w[now],
        )

    @property
    def way(self) -> Floats:
        """How the two α move with the length t, which leaves αᵢyᵢ + αⱼyⱼ as it is."""
        return np.asarray(self.y * PAIR)

    @property
    def peak(self) -> float:
        """The unclipped length. Where the points coincide, W is straight and has no top."""
        return self.step.slope / self.step.curvature if self.step.curvature > 0 else math.inf

    @property
    def room(self) -> float:
        """The length at which the first of the two α meets 0 or its cap."""
        return float(np.where(self.way > 0, self.caps - self.before, self.before).min())

    def alpha_at(self, length: float) -> Floats:
        return self.before + length * self.way

    def gain_at(self, length: float) -> float:
        """By how much W has risen."""
        return length * (self.step.slope - self.step.curvature * length / 2)
