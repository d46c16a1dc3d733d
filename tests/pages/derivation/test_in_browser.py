import pytest

from softsvm import solve
from softsvm.scene.scene import starting_scene


def test_every_step_is_typeset_and_its_numbers_follow_c(new_hand, server):
    hand, scene = new_hand().open(f"{server.url}/derivation"), starting_scene()
    steps = hand.root.get_by_role("radiogroup", name="Step").get_by_role("radio").all()
    assert len(steps) == 8
    for step in steps:
        step.check()
        lead = hand.rest().root.locator(".svm-lead")
        assert lead.locator("math").first.is_visible()
        assert not set("\\$") & set(lead.inner_text())
    (C,) = hand.hold_slider("C", 3 / 7, 0.2).shown("C")
    right = solve(scene.X, scene.y, C)
    assert C < 0.1
    assert hand.objective() == pytest.approx(right.primal, rel=1e-5)
    assert f"= {right.slack.sum():.4g}, which is Σξ" in hand.slot("numbers")
