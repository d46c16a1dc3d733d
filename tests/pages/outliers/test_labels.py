from itertools import combinations

import numpy as np
import pytest

from framing import frame
from softsvm.pages.outliers import PAGE
from softsvm.scene.fit import fit

SCENE = PAGE.opening()
NAMES = ["without suspect", "soft margin", "hard margin"]


def labels(scene):
    traces = frame("outliers", scene, tool="map").figures["board"]["data"]
    return {it["text"][0].strip(): it for it in traces if it["name"].startswith("label: ")}


def in_pixels(places, size):
    left, right, bottom, top = SCENE.view
    return (np.array(places) - [left, bottom]) / [right - left, top - bottom] * size


def rectangle(label, size):
    """Its lower left and upper right corners, on a board of this size."""
    anchor = in_pixels([label["x"][0], label["y"][0]], size)
    height, side = label["textposition"].split()
    way = np.array([1 if side == "right" else -1, 1 if height == "top" else -1])
    return np.sort([anchor, anchor + way * [6 * len(label["text"][0]), 16]], axis=0)


def test_each_of_the_three_lines_has_its_name_on_it():
    fits = fit(SCENE.without(SCENE.suspects)), fit(SCENE), fit(SCENE.but(hard=True))
    found = labels(SCENE)
    assert list(found) == NAMES
    for label, solution in zip(found.values(), fits, strict=True):
        anchor = np.column_stack([label["x"], label["y"]])
        assert solution.decision_function(anchor) == pytest.approx([0], abs=1e-9)


def test_at_an_infinite_c_the_boundary_is_named_once():
    assert list(labels(SCENE.but(hard=True))) == ["without suspect", "hard margin"]


@pytest.mark.parametrize("size", [(290, 270), (880, 440)])
@pytest.mark.parametrize("C", [0.01, 0.3, 3, 1e4])
def test_a_name_covers_neither_a_point_nor_another_name(C, size):
    boxes = [rectangle(label, size) for label in labels(SCENE.but(C=C)).values()]
    points = in_pixels(SCENE.X, size)
    assert len(boxes) == 3
    for low, high in boxes:
        assert not ((points > low - 8) & (points < high + 8)).all(axis=1).any()
        assert (low >= 0).all()
        assert (high <= size).all()
    for (low, high), (other_low, other_high) in combinations(boxes, 2):
        assert (high <= other_low).any() or (other_high <= low).any()
