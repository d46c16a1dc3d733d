import numpy as np
import pytest
from numpy.testing import assert_allclose

from framing import SCENES, job, names, path, scene_of
from softsvm.core.numerics.pieces import BOUND, FREE, OUTSIDE
from softsvm.pages.path import PAGE
from softsvm.pages.path.events import event


def test_events_name_their_points_and_the_last_is_marked():
    result = job("path", SCENES["two points"])
    assert result.stops == [
        (
            pytest.approx(0.4),
            "point 1 reaches the margin from inside and "
            "point 2 reaches the margin from inside at C = 0.4",
        )
    ]
    assert "From C = 0.4 on" in result.html["caption"]
    assert_allclose(10 ** path(result.figures["path"], "settled")[:, 0], 0.4)


def test_a_path_that_settles_beyond_the_slider_says_so():
    # 0.001 apart, they reach their margins at C = 2/0.001².
    result = job("path", scene_of([[0, 0], [0.001, 0]], [-1, 1]))
    assert result.stops == []
    assert "still changing at the end of the slider" in result.html["caption"]
    assert "settled" not in names(result.figures["path"])


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ([FREE, OUTSIDE, FREE, FREE], "point 2 leaves the margin at C = 2.5"),
        (
            [OUTSIDE, BOUND, BOUND, BOUND],
            "point 1 leaves the margin and point 2 leaves the margin for the inside, "
            "with 2 more, at C = 2.5",
        ),
    ],
)
def test_an_event_names_two_points_at_most_and_counts_the_rest(after, expected):
    assert event(2.5, np.full(4, FREE), np.array(after)) == expected


def test_the_scripts_words_leave_the_events_place_open():
    assert PAGE.layout({}).words == {
        "here": "<b>Here:</b> {event}.",
        "next": "<b>Next:</b> {event}.",
        "noEvent": "No event lies beyond this C on the slider.",
    }
