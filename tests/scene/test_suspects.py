"""Suspects stay marked while their points stay on the board."""

import numpy as np
import pytest

from framing import SCENES
from softsvm.data.points import Points

SCENE = SCENES["ordinary"].but(suspects=(7, 2))
ROWS = list(range(30))


def test_standardising_keeps_the_suspects():
    scene = SCENE.standardised()
    assert scene.suspects == (7, 2)
    assert scene.X.std(axis=0) == pytest.approx([1, 1])


@pytest.mark.parametrize(
    ("rows", "suspects"),
    [(ROWS, (7, 2)), (ROWS[1:], (6, 1)), (ROWS[3:], (4,)), ([29, *ROWS[:-1]], (8, 3)), ([], ())],
)
def test_a_suspect_follows_its_row_through_typing(rows, suspects):
    assert SCENE.retyped(Points(SCENE.X[rows], SCENE.labels[rows])).suspects == suspects


def test_a_suspect_stays_marked_when_it_is_retyped_and_a_row_is_added():
    X = np.vstack([SCENE.X, [5, 5]])
    X[7] = 9, 9
    assert SCENE.retyped(Points(X, np.append(SCENE.labels, 1))).suspects == (7, 2)
