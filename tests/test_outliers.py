import numpy as np
import pytest
from numpy.testing import assert_allclose

from framing import SCENES, frame, job, names, path, trace, words
from softsvm import solve
from softsvm.scene import influence
from softsvm.scene.fit import fit

CLASSIC = frame("classic", SCENES["no points"], "command").scene


def test_in_the_classic_scene_slack_brings_the_swung_line_back():
    clean = fit(influence.without(CLASSIC, CLASSIC.suspects))
    soft, hard = fit(CLASSIC), fit(CLASSIC.but(hard=True))
    assert influence.turn(clean, hard) > 20 > 3 > influence.turn(clean, soft)
    shown = frame("outliers", CLASSIC)
    for name, solution in (("without suspects", clean), ("boundary", soft), ("hard margin", hard)):
        assert_allclose(
            solution.decision_function(path(shown.figures["board"], name)), 0, atol=1e-12
        )
        assert f"{influence.turn(clean, solution):.1f}°" in shown.html["comparison"]


def test_a_suspect_among_the_other_class_leaves_no_hard_margin():
    scene = frame("drop_suspect", CLASSIC, "command").scene
    assert scene.suspects == (*CLASSIC.suspects, 25)
    shown = frame("outliers", SCENES["ordinary"].but(suspects=(0,)))
    assert "hard margin" not in names(shown.figures["board"])
    assert "no hard margin" in shown.html["story"]


def test_along_the_classic_ray_alpha_rises_is_capped_and_falls():
    result = job("ray", CLASSIC)
    shares = path(result.figures["ray-alpha"], "α")[:, 1]
    assert (shares[0], shares.max()) == (0, 1)
    assert 0 < shares[-1] < 0.1
    for phase in ("is 0 until", "capped at C", "falls again"):
        assert phase in result.html["caption"]
    away = CLASSIC.but(suspects=(24,), x1=(*CLASSIC.x1[:24], 8), x2=(*CLASSIC.x2[:24], 6))
    assert "stays 0" in job("ray", away).html["caption"]


@pytest.mark.parametrize("name", ["ordinary", "interval"])
def test_the_influence_map_equals_cold_solves(name):
    scene, rng = SCENES[name], np.random.default_rng(0)
    drawn = trace(job("map", scene, label=-1).figures["board"], "influence")
    for row, column in rng.integers(40, size=(60, 2)):
        place = drawn["x"][column], drawn["y"][row]
        after = solve(np.vstack([scene.X, place]), [*scene.y, -1], scene.C)
        assert drawn["z"][row, column] == pytest.approx(
            min(drawn["zmax"], influence.shift(fit(scene), after)), abs=1e-8
        )


@pytest.mark.parametrize(
    "scene", [SCENES["ordinary"], SCENES["ordinary"].but(C=0.0095), SCENES["vertical"]]
)
def test_the_points_that_are_not_refitted_do_not_matter(scene):
    base = fit(scene)
    shifts = np.array([influence.left_out(base, row)[0] for row in range(len(scene.y))])
    assert_allclose(np.delete(shifts, influence.can_matter(base)), 0, atol=1e-9)
    first = words(job("ranking", scene).html["caption"]).split("Point ")[1].split()[0]
    assert shifts[int(first) - 1] == pytest.approx(shifts.max())


def test_a_jobs_key_changes_with_whatever_its_result_depends_on():
    scenes = (
        CLASSIC,
        CLASSIC.but(C=2),
        CLASSIC.but(x1=(9, *CLASSIC.x1[1:])),
        CLASSIC.but(view=(0, 1, 0, 1)),
    )
    assert len({frame("outliers", scene, tool="map").job.key for scene in scenes}) == 4


@pytest.mark.parametrize("tool", ["ray", "map", "ranking"])
@pytest.mark.parametrize("name", ["one class", "two points", "w = 0", "hard", "hulls meet"])
def test_every_tool_has_words_for_a_special_scene(name, tool):
    scene = SCENES[name].but(suspects=(0,))
    assert frame("outliers", scene, tool=tool).html["story"]
    assert words(job(tool, scene).html["caption"])
