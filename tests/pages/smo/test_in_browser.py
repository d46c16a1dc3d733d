from playwright.sync_api import expect

from framing import scene_of
from softsvm.scene.link import to_token

# Its first step, on points 1 and 3, has slope 2 and curvature 8, and ends at the optimum.
TEXTBOOK = scene_of([[3, 3], [4, 3], [1, 1]], [1, 1, -1], C=10)


def test_smo_is_stepped_scrubbed_and_played(new_hand, server):
    hand = new_hand().open(f"{server.url}/smo?s={to_token(TEXTBOOK)}")
    assert "αᵢ 0 → 0.25, αⱼ 0 → 0.25" in hand.slot("story")
    assert hand.press("Next step").slot("story").startswith("Done in 1 step.")
    assert hand.objective() == 0.25
    assert "dual 0 " in " ".join(hand.press("Previous step").slot("numbers").split())
    assert hand.hold_slider("Step", 0.02, 1).let_go().objective() == 0.25
    hand.press("Previous step").page.get_by_role("button", name="Play").click()
    expect(hand.page.locator(".svm-story")).to_contain_text("Done in 1 step.")
