"""Every identity that the derivation page shows holds numerically."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from framing import SCENES, frame, path, words
from softsvm.core.solution import Solution
from softsvm.frames.text import num
from softsvm.frames.worked import STEPS, Worked, as_html
from softsvm.scene.fit import fit
from softsvm.scene.identities import Claim, kkt_residuals, terms_of

SOLVED = [name for name, scene in SCENES.items() if isinstance(fit(scene), Solution)]


@pytest.mark.parametrize("C", [0.003, 1, 1e4])
@pytest.mark.parametrize("name", SOLVED)
def test_every_displayed_identity_holds(name, C):
    scene = SCENES[name].but(C=C)
    for number, step in enumerate(STEPS, 1):
        solution = fit(scene.but(hard=scene.hard or number == 1))
        if not isinstance(solution, Solution):
            continue
        shown = words(frame("derivation", scene, derivation_step=number).html["numbers"])
        assert "≠" not in shown
        for line in step(terms_of(solution), solution.primal):
            left, relation, right = line.claim
            assert num(left) in shown
            near = left == pytest.approx(right, rel=1e-6, abs=1e-9)
            assert {"=": near, "≤": near or left < right, "≥": near or left > right}[relation], line


def test_an_identity_that_fails_is_shown_failing():
    assert "≠ 2" in as_html(Worked("x", "", Claim(1, "=", 2)))


def test_the_kkt_residuals_vanish_at_the_optimum_and_nowhere_else():
    terms = terms_of(fit(SCENES["ordinary"]))
    assert max(map(max, kkt_residuals(terms).values())) < 1e-12
    assert max(map(max, kkt_residuals(terms._replace(alpha=terms.alpha[::-1])).values())) > 0.1


def detail(step):
    return frame("derivation", SCENES["ordinary"], derivation_step=step).figures["detail"]


def test_the_terms_laid_head_to_tail_end_at_w():
    figure = detail(4)
    assert_allclose(path(figure, "terms of class +1")[0], path(figure, "w")[0])
    assert_allclose(path(figure, "terms of class -1")[-2], path(figure, "w")[1])


def test_the_dual_stays_below_the_primal_and_meets_it():
    primal, dual = (path(detail(3), name)[:, 1] for name in ("primal", "dual"))
    assert np.nanmax(dual) == pytest.approx(1) == primal.min()


def test_every_point_lies_on_the_three_part_step():
    figure = detail(7)
    margin, share = np.vstack(
        [path(figure, it["name"]) for it in figure["data"] if "customdata" in it]
    ).T
    assert ((margin == 1) | (share == (margin < 1))).all()
