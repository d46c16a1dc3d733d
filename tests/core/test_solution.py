"""What a problem and its solution say of themselves, on problems worked by hand."""

import math

import numpy as np
import pytest

from softsvm import RBF, Linear, solve
from softsvm.core.problem import Problem
from softsvm.core.solution import category_codes
from softsvm.core.solver import solve_problem

# At C = 1, f(x) = x/2 and α = (0, 5/8, 1, 1, 5/8, 0). The points at ±1 are on the wrong side.
X, Y = [[-5], [-2], [1], [-1], [2], [5]], [-1, -1, -1, 1, 1, 1]
TWO_POINTS = np.array([[0.0, 0.0], [4.0, 0.0]]), np.array([-1.0, 1.0])


def test_every_point_has_c_as_its_cap():
    assert Problem(*TWO_POINTS, 0.3).caps.tolist() == [0.3, 0.3]
    assert Problem(*TWO_POINTS, math.inf).caps.tolist() == [math.inf, math.inf]


def test_only_an_infinite_c_is_the_hard_margin():
    assert Problem(*TWO_POINTS, math.inf).is_hard
    assert not Problem(*TWO_POINTS, 1e100).is_hard


def test_a_problem_is_linear_unless_it_has_a_kernel():
    solution = solve_problem(Problem(*TWO_POINTS, 1.0))
    assert solution.kernel == Linear()
    assert solution.w == pytest.approx([0.5, 0])


def test_a_solution_knows_its_problem():
    problem = solve(X, Y, 3, kernel=RBF(2)).problem
    assert (problem.X.tolist(), problem.y.tolist(), problem.C, problem.kernel) == (X, Y, 3, RBF(2))


def test_the_objective_is_the_width_term_plus_the_slack_term():
    solution = solve(X, Y, 2)
    assert solution.width_term == pytest.approx(1 / 8)
    assert solution.slack_term == pytest.approx(2 * (1.5 + 1.5))
    assert solution.primal == pytest.approx(6.125)
    assert solution.margin_width == pytest.approx(4)


@pytest.mark.parametrize("C", [10, math.inf])
def test_no_slack_costs_nothing(C):
    solution = solve(*TWO_POINTS, C)
    assert solution.slack_term == 0
    assert solution.free.tolist() == [True, True]


def test_the_margin_is_infinitely_wide_where_w_is_zero():
    xor = solve([[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1], 3)
    assert (xor.margin_width, xor.width_term, xor.slack_term) == (math.inf, 0, 12)


def test_the_masks_and_the_codes_follow_alpha():
    solution = solve(X, Y, 1)
    assert solution.alpha == pytest.approx([0, 5 / 8, 1, 1, 5 / 8, 0])
    assert np.flatnonzero(solution.support).tolist() == [1, 2, 3, 4]
    assert np.flatnonzero(solution.free).tolist() == [1, 4]
    assert np.flatnonzero(solution.bound).tolist() == [2, 3]
    assert category_codes(solution).tolist() == [0, 1, 3, 3, 1, 0]
    assert category_codes(solve(*TWO_POINTS, 0.01)).tolist() == [2, 2]


@pytest.mark.parametrize("name", ["support", "free", "bound"])
def test_a_mask_is_worked_out_once_and_is_read_only(name):
    solution = solve(X, Y, 1)
    assert getattr(solution, name) is getattr(solution, name)
    with pytest.raises(ValueError, match="read-only"):
        getattr(solution, name)[0] = True
