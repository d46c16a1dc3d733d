"""A record of the production SMO loop, run cold from α = 0, that can be replayed to any step."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.certificate import certify
from softsvm.core.numerics.spaces import FeatureSpace
from softsvm.core.problem import Problem
from softsvm.core.smo import Dual, FreeStep, PairStep, climb, select_pair
from softsvm.core.solution import Solution


@dataclass(frozen=True, eq=False)
class Run:
    """Entry k of `w`, `primal` and `dual` is after k steps. Only arrays, which pickle quickly."""

    X: Floats
    y: Floats
    C: float
    weights: Floats | None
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

    @property
    def problem(self) -> Problem:
        return Problem(self.X, self.y, self.C, weights=self.weights)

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
            dual = Dual(self.problem, space, self.alpha(k))
            space.set_w(self.w[k].copy())
            return certify(dual, k)


def record(problem: Problem, *, free_set: bool, most_steps: int) -> Run:
    """For a problem with the linear kernel. Without `free_set`, it takes only pair steps."""
    space = FeatureSpace(problem.X, problem.y)
    pairs, rows, values = [], [np.empty(0, np.intp)], [np.empty(0)]
    with np.errstate(all="ignore"):
        dual = Dual(problem, space, np.zeros(len(problem.y)))
        ws, objectives = [space.w], [objectives_of(dual)]
        for step in islice(climb(dual, free_set=free_set), most_steps):
            if isinstance(step, PairStep):
                pairs.append(list(step))
                rows.append(np.array([step.i, step.j]))
            else:
                pairs.append([np.nan] * len(PairStep._fields))
                rows.append(step.rows)
            values.append(dual.a[rows[-1]])
            ws.append(space.w)
            objectives.append(objectives_of(dual))
        finished = select_pair(dual) is None
    primals, duals = np.transpose(objectives)
    return Run(
        X=problem.X,
        y=problem.y,
        C=problem.C,
        weights=problem.weights,
        finished=finished,
        pairs=np.reshape(pairs, (-1, len(PairStep._fields))),
        ends=np.cumsum([len(moved) for moved in rows]),
        rows=np.concatenate(rows),
        values=np.concatenate(values),
        w=np.array(ws),
        primal=primals,
        dual=duals,
    )


def objectives_of(dual: Dual) -> tuple[float, float]:
    state = certify(dual, steps=0)
    return state.primal, state.dual
