import runpy

import numpy as np
import pytest
from numpy.testing import assert_allclose

from framing import SCENES, frame, names, path, scene_of, trace, words
from softsvm.pages.kernels.lift import lifted
from softsvm.scene.fit import fit

CIRCLES = frame("circles", SCENES["no points"], "command").scene


@pytest.mark.parametrize("scene", [SCENES["ordinary"], CIRCLES])
def test_the_contours_are_level_sets_of_f(scene):
    figure, solution = (
        frame("kernels", scene).figures["board"],
        fit(scene, scene.chosen_kernel),
    )
    for name, level in (("margin -1", -1), ("boundary", 0), ("margin +1", 1)):
        places = path(figure, name)
        assert_allclose(
            solution.decision_function(places[~np.isnan(places[:, 0])]), level, atol=0.02
        )


def test_in_the_lift_the_kernel_is_an_inner_product_and_the_margins_are_planes():
    points, solution = lifted(CIRCLES.X), fit(CIRCLES, CIRCLES.chosen_kernel)
    assert_allclose(points @ points.T, (CIRCLES.X @ CIRCLES.X.T) ** 2, atol=1e-12)
    w = (solution.alpha * solution.y) @ points
    for level in (-1, 0, 1):
        plane = trace(frame("kernels", CIRCLES, lift=True).figures["lift"], f"f = {level}")
        assert len(plane["x"]) >= 3
        assert_allclose(w @ [plane[axis] for axis in "xyz"] + solution.b, level, atol=1e-9)


def test_the_lift_belongs_to_one_kernel():
    shown = frame("kernels", CIRCLES.but(coef0=1), lift=True)
    assert list(shown.figures) == ["board"]
    assert words(shown.html["note"]) == (
        "Only the kernel (x·z)² has the three features (x₁², √2·x₁x₂, x₂²) that can be drawn. It "
        "folds x onto −x, so it suits data centred on the origin. Centred circles XOR These points"
    )


def test_the_lift_fills_the_marks_of_the_support_vectors():
    figure = frame("kernels", CIRCLES, lift=True).figures["lift"]
    filled = [it for it in figure["data"] if it.get("marker", {}).get("symbol") == "circle"]
    support = fit(CIRCLES, CIRCLES.chosen_kernel).alpha > 0
    x1, x2 = CIRCLES.X[support & (CIRCLES.labels == 1)].T
    assert_allclose([filled[0][axis] for axis in "xyz"], [x1**2, 2**0.5 * x1 * x2, x2**2])


def test_past_two_thousand_points_it_says_so():
    X = np.random.default_rng(0).normal(size=(2001, 2))
    shown = frame("kernels", scene_of(X, np.sign(X[:, 0])))
    assert "up to 2,000 points" in shown.html["story"]
    assert "boundary" not in names(shown.figures["board"])


@pytest.mark.parametrize("scene", [SCENES["ordinary"], CIRCLES])
def test_the_script_uses_the_pages_kernel(scene, tmp_path):
    (tmp_path / "fit.py").write_text(
        frame("script", scene, "command", page="kernels").download.text
    )
    ours = fit(scene, scene.chosen_kernel).decision_function(scene.X)
    assert_allclose(
        runpy.run_path(tmp_path / "fit.py")["model"].decision_function(scene.X), ours, atol=1e-4
    )
