"""A record of the production SMO loop, run cold from α = 0, that can be replayed to any step."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.certificate import certify
from softsvm.core.kernels import Linear
from softsvm.core.smo import Dual, FreeStep, PairStep, climb, select_pair
from softsvm.core.solution import Solution
from softsvm.core.spaces import FeatureSpace


@dataclass(frozen=True, eq=False)
class Run:
    """Entry k of `w`, `primal` and `dual` is after k steps. Only arrays, which pickle quickly."""

    X: Floats
    y: Floats
    C: float
    finished: bool
    pairs: Floats  # a row for each step: a PairStep's fields, or NaN for a free-set step
    ends: Indices  # step k set a[rows[ends[k]:ends[k + 1]]] to the same slice of `values`
    rows: Indices
    values: Floats
    w: Floats
    primal: Floats
    dual: Floats

    def __len__(self) -> int:
        return len(self.pairs)

    def step(self, k: int) -> PairStep | FreeStep:
        """The step that leads from state k to state k + 1."""
        i, j, slope, curvature, length, clipped = self.pairs[k].tolist()
        if np.isnan(i):
            return FreeStep(self.rows[self.ends[k] : self.ends[k + 1]])
        return PairStep(int(i), int(j), slope, curvature, length, bool(clipped))

    def alpha(self, k: int) -> Floats:
        rows, values = self.rows[: self.ends[k]][::-1], self.values[: self.ends[k]][::-1]
        changed, latest = np.unique(rows, return_index=True)
        alpha = np.zeros(len(self.y))
        alpha[changed] = np.abs(values[latest])
        return alpha

    def state(self, k: int) -> Solution:
        """Where SMO stands after k steps, measured like any solution."""
        with np.errstate(all="ignore"):
            space = FeatureSpace(self.X, self.y)
            dual = Dual(space, self.C, self.alpha(k))
            space.set_w(self.w[k].copy())
            return certify(dual, self.X, Linear(), k)


def record(X: Floats, y: Floats, C: float, *, free_set: bool, most_steps: int) -> Run:
    space = FeatureSpace(X, y)
    pairs, rows, values, ends = [], [np.empty(0, np.intp)], [np.empty(0)], [0]
    states: list[list[float]] = []

    def note() -> None:
        state = certify(dual, X, Linear(), 0)
        states.append([*space.w, state.primal, state.dual])

    with np.errstate(all="ignore"):
        dual = Dual(space, C, np.zeros(len(y)))
        note()
        for step in islice(climb(dual, free_set=free_set), most_steps):
            rows.append(step.rows if isinstance(step, FreeStep) else np.array([step.i, step.j]))
            values.append(dual.a[rows[-1]])
            ends.append(ends[-1] + len(rows[-1]))
            pairs.append([np.nan] * 6 if isinstance(step, FreeStep) else list(step))
            note()
        finished = select_pair(dual) is None
    table = np.array(states)
    changes = np.array(ends), np.concatenate(rows), np.concatenate(values)
    return Run(
        X,
        y,
        C,
        finished,
        np.reshape(pairs, (-1, 6)),
        *changes,
        table[:, :-2],
        table[:, -2],
        table[:, -1],
    )
