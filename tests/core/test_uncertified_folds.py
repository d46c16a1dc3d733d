"""No count of errors comes from a fit without a certificate."""

from dataclasses import replace

import numpy as np
import pytest

from softsvm import RBF, InputError
from softsvm.core import refits
from softsvm.core.deadline import time_limit
from softsvm.core.problem import Problem
from softsvm.core.solver import solve_from
from softsvm.core.validation import fold_errors

Y = np.tile([1.0, -1.0], 20)
PROBLEM = Problem(np.random.default_rng(0).normal(size=(40, 2)) + Y[:, None], Y, 1, RBF(1))
HELD_OUT = np.arange(40) < 10


def test_a_fit_that_its_hint_left_uncertified_is_solved_again(monkeypatch):
    def spoiled_by_hints(problem, hint, space=None):
        if hint is None:
            return solve_from(problem, hint, space)
        return replace(solve_from(replace(problem, y=-problem.y), None), converged=False)

    counts = fold_errors(PROBLEM, HELD_OUT, [0.1, 1]).tolist()
    monkeypatch.setattr(refits, "solve_from", spoiled_by_hints)
    assert fold_errors(PROBLEM, HELD_OUT, [0.1, 1]).tolist() == counts


def test_a_fit_beyond_double_precision_gives_no_count():
    mixed = replace(PROBLEM, X=PROBLEM.X.round(), y=np.sort(Y))
    assert np.isnan(fold_errors(mixed, HELD_OUT, [1, 1e18])).tolist() == [False, True]


def test_a_fit_that_was_cut_short_gives_no_count():
    with time_limit(-1), pytest.raises(InputError, match="take too long"):
        fold_errors(PROBLEM, HELD_OUT, [100])
