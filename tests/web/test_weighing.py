"""A point's weight, set by hand."""

import pytest

from softsvm.scene.fit import fit
from softsvm.scene.scene import starting_scene


def test_a_weight_stays_with_its_point_through_a_deletion_an_undo_and_a_reload(hand):
    hand.click(hand.point(20)).hold_slider("Weight", 0.5, 0.8).let_go()
    [(row, weight)] = hand.shown("weights")
    assert row == 20
    assert weight > 5
    assert hand.press("Undo").shown("weights") == []

    hand.type("Weight", 7).click(hand.point(3)).press("Delete")
    assert hand.shown("weights") == [[19, 7]]
    assert hand.press("Undo").shown("weights") == [[20, 7]]

    hand.page.reload()
    assert hand.rest().shown("weights") == [[20, 7]]
    expected = fit(starting_scene().but(weights=((20, 7.0),))).primal
    assert hand.objective() == pytest.approx(expected, rel=1e-5)
