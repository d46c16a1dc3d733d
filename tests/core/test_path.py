import numpy as np
import pytest
from numpy.testing import assert_allclose

from problems import KINDS, problem
from proof import assert_optimal
from softsvm import InputError, c_path, solve
from softsvm.core.path import joined


def test_two_points_have_one_breakpoint_where_the_margin_turns_hard():
    path = c_path([[0, 0], [2, 0]], [-1, 1], 1e-3, 1e4)
    assert_allclose(path.breakpoints, [0.5])
    assert_allclose(path.at(0.2).alpha, 0.2)
    assert_allclose(path.at(7).alpha, 0.5)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("seed", "size"), [(1, 12), (4, 60)])
def test_alpha_is_linear_between_breakpoints_and_optimal_everywhere(kind, seed, size):
    X, y = problem(kind, seed, size)
    path = c_path(X, y, 1e-3, 1e4)
    ends = np.array([1e-3, *path.breakpoints, 1e4])
    assert (np.diff(ends) > 0).all()
    cold = [solve(X, y, C).alpha for C in ends]
    for k, middle in enumerate((ends[:-1] + ends[1:]) / 2):
        inside = path.at(middle)
        assert_optimal(inside)
        assert_optimal(path.at(ends[k]))
        assert_allclose(inside.alpha, (cold[k] + cold[k + 1]) / 2, atol=1e-6 * inside.alpha.max())


@pytest.mark.parametrize("kind", ["overlapping", "grid", "duplicates", "imbalanced"])
def test_something_changes_at_every_breakpoint(kind):
    path = c_path(*problem(kind, 2, 40), 1e-3, 1e4)
    for C in path.breakpoints:
        before, after = (path.at(C * factor) for factor in (1 - 1e-6, 1 + 1e-6))
        assert ((before.free != after.free) | (before.bound != after.bound)).any()


def test_slices_join_into_the_whole_path():
    X, y = problem("overlapping", 0, 40)
    slices = [c_path(X, y, low, high) for low, high in ((1e-3, 0.05), (0.05, 1), (1, 1e4))]
    assert_allclose(joined(slices).breakpoints, c_path(X, y, 1e-3, 1e4).breakpoints, rtol=1e-9)


def test_a_bad_range_is_refused():
    X, y = problem("overlapping", 0, 10)
    with pytest.raises(InputError, match="c_min"):
        c_path(X, y, 2, 1)
    with pytest.raises(InputError, match="outside this path"):
        c_path(X, y, 1, 2).at(3)
