"""Feasible values of α from which SMO has little left to do."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.numerics.balance import balanced
from softsvm.core.numerics.budgets import cold_start_cost, step_limit
from softsvm.core.numerics.estimates import feature_estimate, kernel_estimate
from softsvm.core.numerics.spaces import FeatureSpace, Space
from softsvm.core.problem import Problem
from softsvm.core.solution import Solution

# Up to this size, SMO from α = 0 beats an interior-point start.
TINY = 10
# The hard margin starts from a soft one whose C, in units of the data's spread, is this large.
NEARLY_HARD = 1e8


def starts(problem: Problem, space: Space, hint: Floats | None) -> Iterator[tuple[Floats, int]]:
    """Values of α to try in turn, each with its budget of steps.

    A hint gets about as long as a cold start takes, so a useless one costs little.
    """
    points, brief = len(problem.y), cold_start_cost(problem, space)
    if hint is not None:
        yield hint, brief
    if points <= TINY or problem.is_hard:
        yield np.zeros(points), 3 * brief
    yield cold_start(problem, space), step_limit(points)


def cold_start(problem: Problem, space: Space) -> Floats:
    soft = problem
    if problem.is_hard:
        soft = replace(problem, C=NEARLY_HARD / (space.squared_distances(0).mean() or 1))
    if isinstance(space, FeatureSpace):
        guess = feature_estimate(soft, space.columns)
    else:
        guess = kernel_estimate(soft, space.K)
    alpha = np.where(np.isnan(guess.alpha), 0.0, guess.alpha)
    return balanced(alpha, problem, guess.margins)


def warm_start(problem: Problem, start: Solution) -> Floats | None:
    """The α of an earlier solution, carried over to this problem. None if it says nothing of it."""
    X, y, C = problem.X, problem.y, problem.C
    if not start.converged or start.X.shape[1] != X.shape[1]:
        return None
    alpha, margins = start.alpha, start.margins
    # A drag, of C or of one point, leaves every row where it was.
    if not (np.array_equal(y, start.y) and np.count_nonzero(X != start.X) <= X.shape[1]):
        rows = earlier_rows(problem, start)
        alpha = np.where(rows >= 0, alpha[rows], 0)
        margins = np.where(rows >= 0, margins[rows], 1)
    highest = alpha.max()
    if not problem.is_hard and (highest == start.C or highest > C):
        alpha = alpha / highest * C
    return balanced(alpha, problem, margins)


def earlier_rows(problem: Problem, start: Solution) -> Indices:
    """Each point's row in `start`: found by value, else by position if it moved, else −1."""
    old, new = fingerprints(start.problem), fingerprints(problem)
    by_position = np.full(len(new), -1)
    if len(old) == len(new):
        by_position = np.where(start.y == problem.y, np.arange(len(new)), -1)
        if 2 * np.count_nonzero(old == new) > len(new):
            return by_position
    order = np.argsort(old)
    by_value = order[np.searchsorted(old[order], new).clip(max=len(old) - 1)]
    return np.where(old[by_value] == new, by_value, by_position)


def fingerprints(problem: Problem) -> Floats:
    """One number for each labelled point. Irrational factors keep a grid's points apart."""
    factors = np.sqrt(np.arange(2, problem.X.shape[1] + 2) + math.pi)
    return np.asarray((problem.X * factors).sum(axis=1) + math.e * problem.y)
