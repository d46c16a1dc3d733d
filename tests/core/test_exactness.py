"""Every hard kind of data is solved exactly, whatever the row order and the start."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize
from sklearn.datasets import load_breast_cancer

from problems import KINDS, problem
from proof import assert_optimal
from softsvm import RBF, Linear, Polynomial, solve


def assert_exact_in_any_order(X, y, C, kernel):
    solution = solve(X, y, C, kernel=kernel)
    assert_optimal(solution)
    rows = np.random.default_rng(0).permutation(len(y))
    again = solve(X[rows], y[rows], C, kernel=kernel, start=solve(X, y, C * 3, kernel=kernel))
    assert_optimal(again)
    assert_array_equal(again.categories, solution.categories[rows])


@pytest.mark.parametrize("kind", KINDS)
def test_linear_problems_are_exact_at_every_c(kind):
    for seed, size in enumerate((4, 12, 60, 300, 2500)):
        for C in (1e-4, 0.1, 100, 1e7):
            assert_exact_in_any_order(*problem(kind, seed, size), C, Linear())


@pytest.mark.parametrize("kind", KINDS)
def test_rbf_problems_are_exact_at_every_c(kind):
    for C in (1e-4, 0.3, 100, 1e7):
        assert_exact_in_any_order(*problem(kind, 0, 60), C, RBF(1))


@pytest.mark.parametrize(
    "kind", ["overlapping", "separable", "contradictions", "grid", "collinear"]
)
def test_polynomial_problems_are_exact_at_every_c(kind):
    for C in (1e-4, 0.3, 100, 1e7):
        assert_exact_in_any_order(*problem(kind, 1, 60), C, Polynomial(3, 0.5, 1))


@pytest.mark.parametrize(
    ("kind", "seed", "size", "C"),
    [
        ("grid", 26, 100, 100),  # α of pure rounding, beside support vectors with a zero column
        ("unscaled_grid", 33, 12, 100),  # the same, where all α are tiny
        ("offset_grid", 1, 7, 1e-4),  # ties that the data's own rounding breaks
        ("contradictions", 52, 4, 1e-4),  # w = 0, held by one pair
        ("grid", 191, 30, 1e4),  # y·f = 0 under the rounding of Σαyx
        ("collinear", 32, 3000, 100),  # long sums of equal terms
        ("far_outliers", 154, 4, 1e7),  # a median far from the margins
        ("far_outliers", 120, 3000, 100),  # a tiny w
    ],
)
def test_rounding_decides_nothing(kind, seed, size, C):
    assert_exact_in_any_order(*problem(kind, seed, size), C, Linear())


@pytest.mark.parametrize("seed", range(8))
def test_alpha_has_the_least_norm_of_all_optimal_ones(seed):
    X, y = problem("grid", seed, 25)
    alpha, sums = solve(X, y, 1).alpha, np.column_stack([X * y[:, None], y, np.ones(25)]).T
    basis = np.linalg.svd(sums)[2][: np.linalg.matrix_rank(sums)]
    rival = minimize(
        lambda a: a @ a,
        alpha,
        jac=lambda a: 2 * a,
        bounds=[(0, 1)] * 25,
        constraints={"type": "eq", "fun": lambda a: basis @ (a - alpha), "jac": lambda a: basis},
        options={"ftol": 1e-14},
    )
    assert_allclose(rival.x, alpha, atol=1e-6)


def test_a_kernel_shares_alpha_equally_among_duplicates():
    X, y = problem("overlapping", 0, 20)
    alpha = solve(np.tile(X, (3, 1)), np.tile(y, 3), 2, kernel=RBF(1)).alpha.reshape(3, 20)
    assert_allclose(alpha, np.tile(solve(X, y, 6, kernel=RBF(1)).alpha / 3, (3, 1)), atol=1e-10)


def test_an_alpha_just_short_of_its_cap_stays_there_when_a_feature_barely_varies():
    X, y = load_breast_cancer(return_X_y=True)
    assert solve(X[:, [13, 14]], 2 * y - 1, 0.0013473211521045116).converged
