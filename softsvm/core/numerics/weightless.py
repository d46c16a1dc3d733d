"""A point of weight 0 is left out of the fit, and put back into the solution."""

from dataclasses import replace

import numpy as np

from softsvm.core.problem import Problem
from softsvm.core.solution import Solution, slack_of


def with_weightless(solution: Solution, problem: Problem) -> Solution:
    """From the solution on the points that have weight. The others get α = 0, and may have slack."""
    counted = problem.shares > 0
    alpha, margins = np.zeros(len(counted)), np.zeros(len(counted))
    alpha[counted], margins[counted] = solution.alpha, solution.margins
    margins[~counted] = problem.y[~counted] * solution.decision_function(problem.X[~counted])
    return replace(
        solution,
        X=problem.X,
        y=problem.y,
        weights=problem.weights,
        alpha=alpha,
        margins=margins,
        slack=slack_of(margins),
    )
