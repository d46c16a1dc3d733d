"""The picture against the mathematics."""

import numpy as np
import plotly.graph_objects as go
import pytest
from numpy.testing import assert_allclose

import softsvm
from framing import SCENES, frame, names, path, scene_of, trace, words
from problems import problem
from softsvm.data.generators import SHAPES, generate
from softsvm.data.samples import SAMPLES, sample
from softsvm.frames.text import num
from softsvm.scene.fit import fit
from softsvm.scene.scene import EMPTY, starting_scene

EVERY_LAYER = ("margins", "slack", "xi", "alpha", "size", "w")


def board(scene):
    return frame("playground", scene).figures["board"]


@pytest.mark.parametrize("shape", SHAPES)
def test_each_slack_segment_ends_on_its_own_margin(shape):
    scene = EMPTY.loaded(generate(shape, 51, flipped=0.1)).but(C=0.3)
    solution, segments = fit(scene), path(board(scene), "slack").reshape(-1, 3, 2)
    rows = solution.slack > 0
    starts, ends = segments[:, 0], segments[:, 1]
    assert_allclose(starts, scene.X[rows])
    assert_allclose(solution.decision_function(ends), scene.labels[rows])
    assert_allclose(np.linalg.norm(ends - starts, axis=1), solution.slack[rows] / solution.w_norm)


@pytest.mark.parametrize("name", ["ordinary", "vertical", "interval", "unscaled"])
def test_the_lines_are_level_sets_of_f(name):
    scene = SCENES[name]
    ends = path(board(scene), "boundary")
    assert len(ends) == 2
    assert_allclose(fit(scene).decision_function(ends), 0, atol=1e-12)
    for level in (-1, 1):
        assert_allclose(
            fit(scene).decision_function(path(board(scene), f"margin {level:+d}")), level
        )


def test_the_starting_scene_shows_all_four_categories():
    assert set(fit(starting_scene()).categories) == set(softsvm.Category)


def test_every_point_lies_on_the_hinge():
    figure = frame("playground", starting_scene()).figures["hinge"]
    marks = np.vstack([path(figure, it["name"]) for it in figure["data"] if "customdata" in it])
    assert len(marks) == 30
    assert_allclose(marks[:, 1], np.maximum(0, 1 - marks[:, 0]))


@pytest.mark.parametrize(
    ("name", "says", "drawn", "not_drawn"),
    [
        ("no points", "empty", None, "boundary"),
        ("one class", "only one class", "class +1", "boundary"),
        ("w = 0", "every point is called −1", "side -1", "boundary"),
        ("one place", "no class is preferred", "misclassified", "side +1"),
        ("vertical", "vertical, at 3", "boundary", "slack"),
        ("interval", "every b from −1 to 0.4", "b interval", "on margin"),
        ("hulls meet", "convex hulls", "overlap", "boundary"),
        ("collinear hulls", "convex hulls", "hull +1 edge", "boundary"),
    ],
)
def test_a_special_scene_gets_an_honest_picture_and_sentence(name, says, drawn, not_drawn):
    shown = frame("playground", SCENES[name], focus=0)
    assert says in words(shown.html["story"])
    assert drawn is None or drawn in names(shown.figures["board"])
    assert not_drawn not in names(shown.figures["board"])


def test_layers_add_and_remove_their_traces():
    bare, full = (board(starting_scene().but(layers=layers)) for layers in ((), EVERY_LAYER))
    assert set(names(full)) - set(names(bare)) == {
        *("band", "margin -1", "margin +1", "slack", "ξ labels", "α labels", "w", "w label")
    }
    assert np.ptp(trace(full, "class +1")["marker"]["size"]) > 0
    assert_allclose(np.diff(path(full, "w")[:2], axis=0)[0], fit(starting_scene()).w)


@pytest.mark.parametrize(
    ("rise", "corners"), [(1, ["bottom right", "top left"]), (-1, ["top right", "bottom left"])]
)
def test_labels_stand_in_the_corners_that_slack_segments_leave_free(rise, corners):
    figure = board(scene_of([0, 0, 1, rise], [-1, 1], C=0.1, layers=("xi", "alpha")))
    assert [trace(figure, f"{symbol} labels")["textposition"] for symbol in "ξα"] == corners


@pytest.mark.parametrize("hidden", [False, True])
def test_points_of_both_classes_in_one_place_both_show(hidden):
    scene = scene_of([2, 1, 2, 1, 0, 0, 4, 3], [1, -1, -1, 1], hidden=hidden)
    assert path(board(scene), "twins").tolist() == [[2, 1]]
    assert "twins" not in names(board(starting_scene()))


def test_a_presented_inspector_keeps_to_slack_and_alpha():
    scene = scene_of([0, 0, 2, 0], [-1, 1], C=0.25)
    shown = frame("playground", scene, focus=1, present=True).html["inspector"]
    assert words(shown) == "Point 2: inside slack ξ 0.5 α 0.25"


def test_the_inspector_gives_the_points_own_numbers():
    text = words(
        frame("playground", scene_of([0, 0, 2, 0], [-1, 1], C=0.25), focus=1).html["inspector"]
    )
    for part in (
        "Point 2: inside",
        "y·f 0.5",
        "y·f/‖w‖ 1",
        "slack ξ 0.5",
        "ξ/‖w‖ 1",
        "α 0.25",
        "μ) 0",
    ):
        assert part in text


def test_the_inspector_tells_of_ties():
    scene = scene_of([0, 0, 0, 1, 2, 0], [-1, -1, 1], C=5)
    assert "exactly on its margin, but" in frame("playground", scene, focus=1).html["inspector"]
    assert (
        "exactly on the boundary"
        in frame("playground", SCENES["one place"], focus=0).html["inspector"]
    )


def test_the_picture_at_rest_does_not_depend_on_the_drag_before_it():
    memory, scene = {}, starting_scene()
    for C in (1000, 30, 1):
        frame("playground", scene.but(C=C), memory=memory, held=True)
    assert (
        path(frame("playground", scene, memory=memory).figures["board"], "boundary").tobytes()
        == path(board(scene), "boundary").tobytes()
    )


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (-0.0, "0"),
        (-1.23456, "−1.235"),
        (123456.7, "123,457"),
        (2e-9, "2×10⁻⁹"),
        (9999.9, "10,000"),
    ],
)
def test_numbers_are_written_for_people(value, text):
    assert num(value) == text


@pytest.mark.parametrize("shape", SHAPES)
def test_a_generator_obeys_its_settings(shape):
    points, flipped = (
        generate(shape, 50, balance=0.3, flipped=share, seed=4) for share in (0, 0.1)
    )
    assert (points.y > 0).sum() == 15
    assert (points.y != flipped.y).sum() == 5
    assert_allclose(points.X, flipped.X)
    assert not np.allclose(points.X, generate(shape, 50, balance=0.3, seed=5).X)


@pytest.mark.parametrize(("name", "size"), list(zip(SAMPLES, (100, 130, 569), strict=True)))
def test_a_bundled_sample_keeps_its_names(name, size):
    data = sample(name)
    features, classes = (data.features[0], data.features[1]), (data.classes[0], data.classes[1])
    points = data.points(features, classes)
    assert (len(points.y), points.features, points.classes) == (size, features, classes)


@pytest.mark.parametrize("kernel", [softsvm.Linear(), softsvm.RBF(1)])
def test_a_notebook_figure_has_the_true_boundary(kernel):
    solution = softsvm.solve(*problem("overlapping", 0, 40), 1, kernel=kernel)
    figure = softsvm.plot(solution, layers=EVERY_LAYER)
    assert isinstance(figure, go.Figure)
    (boundary,) = figure.select_traces({"name": "boundary"})
    places = np.column_stack([boundary.x, boundary.y])
    assert_allclose(solution.decision_function(places[np.isfinite(places[:, 0])]), 0, atol=0.01)


def test_only_two_features_can_be_drawn():
    with pytest.raises(softsvm.InputError, match="has 25"):
        softsvm.plot(softsvm.solve(*problem("many_features", 0, 10), 1))
