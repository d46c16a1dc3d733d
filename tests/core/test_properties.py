"""What must hold for every problem."""

import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from proof import assert_optimal
from softsvm import RBF, solve

C_VALUES = st.integers(-6, 8).map(lambda k: 10 ** (k / 2))


@st.composite
def problems(draw):
    """Points on a coarse grid, so that duplicates, ties and collinear points are common."""
    coordinate = st.integers(-12, 12).map(lambda k: k / 4)
    X = draw(st.lists(st.tuples(coordinate, coordinate), min_size=2, max_size=25))
    y = draw(st.lists(st.sampled_from([-1, 1]), min_size=len(X) - 2, max_size=len(X) - 2))
    return np.array(X), np.array([-1, 1, *y]), draw(C_VALUES)


def assert_same(first, second, rows=slice(None), scale=1):
    assert_allclose(second.alpha * scale, first.alpha[rows], atol=1e-7 * first.alpha.max())
    assert_allclose(second.margins, first.margins[rows], atol=1e-7)
    assert_array_equal(second.categories, first.categories[rows])


@given(problems())
def test_the_certificate_holds(problem):
    solution = solve(*problem)
    assert_optimal(solution)
    assert_allclose(solution.alpha.sum(), solution.w_norm**2 + solution.C * solution.slack.sum())
    assert (solution.categories == "misclassified").sum() <= solution.slack.sum()


@given(problems())
def test_the_certificate_holds_with_a_kernel(problem):
    assert_optimal(solve(*problem, kernel=RBF(0.5)))


@given(problems(), st.data())
def test_row_order_changes_nothing(problem, data):
    X, y, C = problem
    rows = data.draw(st.permutations(range(len(y))))
    assert_same(solve(X, y, C), solve(X[rows], y[rows], C), rows)


@given(problems(), st.tuples(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6)))
def test_translation_changes_only_b(problem, shift):
    X, y, C = problem
    assert_same(solve(X, y, C), solve(X + shift, y, C))


@given(problems(), st.floats(0, 6.3))
def test_rotating_the_points_rotates_w(problem, angle):
    X, y, C = problem
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    first, second = solve(X, y, C), solve(X @ turn, y, C)
    assert_same(first, second)
    assert_allclose(second.w, first.w @ turn, atol=1e-7)


@given(problems())
def test_flipping_every_label_negates_w(problem):
    X, y, C = problem
    first, second = solve(X, y, C), solve(X, -y, C)
    assert_same(first, second)
    assert_allclose(second.w, -first.w, atol=1e-7)


@given(problems(), st.sampled_from([0.01, 0.5, 3, 1000]))
def test_scaling_by_s_equals_c_times_s_squared(problem, s):
    X, y, C = problem
    assert_same(solve(X, y, C), solve(s * X, y, C / s**2), scale=s**2)


@given(problems(), problems(), C_VALUES)
def test_warm_equals_cold(problem, other, earlier_C):
    X, y, C = problem
    for start in (solve(*other), solve(X, y, earlier_C)):
        assert_same(solve(X, y, C), solve(X, y, C, start=start))


@given(problems())
def test_deleting_a_non_support_vector_leaves_w_unchanged(problem):
    X, y, C = problem
    whole = solve(X, y, C)
    assume(not whole.alpha.all())
    kept = np.arange(len(y)) != whole.alpha.argmin()
    assert_allclose(solve(X[kept], y[kept], C).w, whole.w, atol=1e-7)
