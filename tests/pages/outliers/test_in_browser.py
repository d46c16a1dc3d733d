"""The outliers page under a real mouse."""

from playwright.sync_api import expect


def test_a_dragged_suspect_moves_the_lines_and_outdates_the_map(new_hand, server):
    hand = new_hand().open(f"{server.url}/outliers").press("Classic scene").finished()
    assert {"without suspects", "boundary", "hard margin", "ray"} <= set(hand.traces())
    assert "α" in hand.traces("ray-alpha")
    assert "influence" in hand.choose("Influence map").traces()
    hand.hold(hand.point(int(hand.shown("suspects")[0])), (-1.6, -1))
    expect(hand.page.locator(".svm-story")).to_contain_text("no hard margin")
    assert hand.slot("comparison").split()[-5:] == ["with,", "hard", "–", "none", "–"]
    assert hand.slot("caption") == ""
    assert "influence" in hand.let_go().finished().traces()
    assert "hard margin" not in hand.traces()


def test_a_row_of_the_ranking_selects_its_point_which_can_become_a_suspect(new_hand, server):
    hand = new_hand().open(f"{server.url}/outliers").choose("Ranking")
    first = hand.page.locator(".svm-caption button").first
    first.click()
    name = first.inner_text()
    assert name in hand.rest().slot("inspector")
    row = int(name.split()[1]) - 1
    assert hand.press("Mark suspect").shown("suspects") == [row]
    assert hand.click(hand.point(0)).press("Delete").shown("suspects") == [row - 1]
