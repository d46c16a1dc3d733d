"""Many fits to the same points, which share a kernel matrix and start from one another."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from softsvm.core.numerics.spaces import space_of
from softsvm.core.numerics.starts import warm_start
from softsvm.core.problem import Problem
from softsvm.core.solution import Solution
from softsvm.core.solver import solve_from


def fits_along(problem: Problem, Cs: Iterable[float]) -> Iterator[Solution]:
    """An optimal fit for each C. No point may have weight 0.

    Once no α is at its cap, a larger C changes nothing, and the same fit comes again.
    """
    with np.errstate(all="ignore"):
        space = space_of(problem)
    fit = None
    for C in Cs:
        if fit is None or not holds_at(fit, C):
            at_C = replace(problem, C=float(C))
            fit = solve_from(at_C, warm_start(at_C, fit) if fit else None, space)
        yield fit


def holds_at(fit: Solution, C: float) -> bool:
    return fit.converged and fit.C <= C and not fit.bound.any()
