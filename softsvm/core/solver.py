"""`solve`: check the input, choose a start, let SMO finish, and certify the result."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from softsvm.core.arrays import ROUNDING, Floats
from softsvm.core.certificate import certify
from softsvm.core.checks import LARGEST, as_positive, as_problem
from softsvm.core.deadline import out_of_time
from softsvm.core.errors import InputError
from softsvm.core.kernels import Kernel, Linear, feature_map
from softsvm.core.smo import Dual, climb
from softsvm.core.solution import Solution
from softsvm.core.spaces import FeatureSpace, GramSpace, Space
from softsvm.core.starts import balanced, cold_start, warm_start
from softsvm.core.ties import settle

MOST_KERNEL_POINTS = 10_000  # their kernel matrix takes 800 MB
# SMO is rerun from freshly computed sums until it finds nothing to do, at most this often.
FRESH_STARTS = 4
# Up to this size, SMO from α = 0 beats an interior-point start.
TINY = 10
# Rounding on the margins above this means that the centre lies far from them.
OFF_CENTRE = 32 * ROUNDING


def step_limit(points: int) -> int:
    """Where SMO gives up. Only problems beyond double precision get this far."""
    return min(3_000 + 20 * points, 200_000)


def solve(
    X: ArrayLike,
    y: ArrayLike,
    C: float,
    *,
    kernel: Kernel = Linear(),
    start: Solution | None = None,
) -> Solution:
    """Minimise ½‖w‖² + CΣξᵢ subject to yᵢf(xᵢ) ≥ 1 − ξᵢ and ξᵢ ≥ 0.

    X has a row for each point, and y holds −1 or +1. `C=math.inf` is the hard margin.
    `start` is an earlier solution, for any C and any points; it changes only the time taken.

    Raises InputError for unusable input, and NotSeparableError when the hard margin does not
    exist. Where double precision cannot reach the optimum, the result has `converged` false.
    """
    points, labels = as_problem(X, y)
    C = as_positive(C, "C", infinite=True)
    if not isinstance(kernel, Kernel):
        raise InputError(f"kernel must be Linear(), RBF(...) or Polynomial(...), not {kernel!r}.")
    if not isinstance(start, Solution | None):
        raise InputError(f"start must be an earlier Solution, not a {type(start).__name__}.")
    return solve_checked(points, labels, C, kernel, start)


def solve_checked(
    points: Floats, labels: Floats, C: float, kernel: Kernel, start: Solution | None
) -> Solution:
    """For input that is known to be sound. Its arrays become the solution's, and read-only."""
    usable = start is not None and start.converged and start.X.shape[1] == points.shape[1]
    hint = warm_start(start, points, labels, C) if start and usable else None
    return solve_from(points, labels, C, kernel, hint)


def solve_from(
    points: Floats, labels: Floats, C: float, kernel: Kernel, hint: Floats | None
) -> Solution:
    """For checked input. `hint` is any feasible α."""
    # Infinite room and zero curvature are ordinary here, and the certificate catches the rest.
    with np.errstate(all="ignore"):
        space = make_space(points, labels, kernel)
        steps = 0
        for alpha, budget in starts(space, points, C, hint):
            solution = finish(Dual(space, C, alpha), points, kernel, budget, steps)
            steps = solution.steps
            if solution.converged:
                break
        return recentred(solution, space)


def recentred(solution: Solution, space: Space) -> Solution:
    """Finish once more, measuring from a point on the margin, if the median is far from there."""
    alpha, budget = solution.alpha, step_limit(len(space.y)) - solution.steps
    if not isinstance(space, FeatureSpace) or budget <= 0:
        return solution
    anchor = np.where(solution.margins == 1, alpha, -np.abs(solution.margins - 1)).argmax()
    if solution.converged and space.noise[anchor] <= OFF_CENTRE:
        return solution
    dual = Dual(FeatureSpace(space.features, space.y, space.features[anchor]), solution.C, alpha)
    second = finish(dual, solution.X, solution.kernel, budget, solution.steps)
    return second if second.converged or second.gap < solution.gap else solution


def make_space(X: Floats, y: Floats, kernel: Kernel) -> Space:
    if not isinstance(kernel, Linear) and len(y) > MOST_KERNEL_POINTS:
        raise InputError(
            f"A kernel problem may have at most {MOST_KERNEL_POINTS:,} points, and this one has "
            f"{len(y):,}. Take a sample, or use the linear kernel."
        )
    features = feature_map(kernel, X)
    values = kernel(X, X) if features is None else features
    if not max(values.max(), -values.min()) <= LARGEST:
        raise InputError(f"{kernel} overflows on these points. Scale X, or lower the degree.")
    return GramSpace(values, y) if features is None else FeatureSpace(features, y)


def starts(space: Space, X: Floats, C: float, hint: Floats | None) -> Iterator[tuple[Floats, int]]:
    """Values of α to try in turn, each with its budget of steps.

    A hint gets about as long as a cold start takes, so a useless one costs little.
    """
    m = len(X)
    brief = 30 + (X.shape[1] if isinstance(space, FeatureSpace) else m // 4)
    if hint is not None:
        yield hint, brief
    if m <= TINY or math.inf == C:
        yield np.zeros(m), 3 * brief
    yield cold_start(space, C), step_limit(m)


def finish(dual: Dual, X: Floats, kernel: Kernel, budget: int, earlier_steps: int) -> Solution:
    steps = optimise(dual, budget)
    settle(dual, X, kernel)
    return certify(dual, X, kernel, earlier_steps + steps)


def optimise(dual: Dual, budget: int) -> int:
    """Run SMO until it finishes or its steps or time run out. Returns the steps taken."""
    space, steps = dual.space, 0
    for rerun in range(FRESH_STARTS):
        if rerun:
            dual.a = space.y * balanced(np.abs(dual.a), space.y, dual.C, space.g)
            space.refresh(dual.a)
        before = steps
        for _step in climb(dual):
            steps += 1
            if steps >= budget or out_of_time():
                return steps
            if isinstance(space, GramSpace) and steps % (50 + len(dual.a) // 4) == 0:
                space.refresh(dual.a)  # the rounding level follows α
        # One step gathers no rounding that a fresh start would remove, unless α shrank in it.
        if steps == before or (steps == before + 1 and (rerun or dual.a.max() == dual.C)):
            break
    return steps
