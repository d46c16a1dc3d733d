"""The SMO page shows the production loop."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from framing import SCENES, frame, names, path, words
from softsvm.core.problem import Problem
from softsvm.core.run import record
from softsvm.core.smo import FreeStep, PairStep
from softsvm.scene.fit import fit

SCENE = SCENES["ordinary"]


def run(C, free_set, most_steps=2000):
    return record(Problem(SCENE.X, SCENE.labels, C), free_set=free_set, most_steps=most_steps)


@pytest.mark.parametrize("free_set", [True, False])
def test_a_run_climbs_from_zero_to_the_solvers_answer(free_set):
    steps = run(1, free_set)
    assert steps.finished
    assert not steps.alpha(0).any()
    assert (np.diff(steps.dual) > -1e-12).all()
    assert (steps.primal > steps.dual - 1e-9).all()
    assert_allclose(steps.alpha(len(steps)), fit(SCENE).alpha, atol=1e-9)
    assert any(isinstance(steps.step(k), FreeStep) for k in range(len(steps))) == free_set


def test_each_pair_step_is_the_clipped_top_of_its_parabola():
    steps = run(1, True)
    for k in range(len(steps)):
        if isinstance(step := steps.step(k), PairStep):
            assert step.curvature == pytest.approx(
                np.square(SCENE.X[step.i] - SCENE.X[step.j]).sum()
            )
            gain = step.length * (step.slope - step.curvature * step.length / 2)
            assert steps.dual[k + 1] - steps.dual[k] == pytest.approx(gain)
            assert step.clipped == (step.length != pytest.approx(step.slope / step.curvature))
            figure = frame("smo", SCENE, smo_step=k).figures["box"]
            assert_allclose(
                path(figure, "clipped")[0], steps.alpha(k + 1)[[step.i, step.j]], atol=1e-12
            )


def test_at_a_large_c_plain_steps_zigzag_until_they_are_cut_off():
    assert len(run(1e4, True)) < 60
    shown = frame("smo", SCENE.but(C=1e4), smo_step=10**6, free_set=False)
    assert "Cut off at 2,000 steps" in words(shown.html["story"])


def test_violators_are_marked_until_the_run_is_done():
    assert "violators" in names(frame("smo", SCENE, smo_step=3).figures["board"])
    end = frame("smo", SCENE, smo_step=10**6)
    assert "violators" not in names(end.figures["board"])
    assert "Done" in end.html["story"]
