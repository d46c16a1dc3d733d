"""The outliers page, the path of C and the pinned line, under a real mouse."""

import pytest
from playwright.sync_api import expect


def test_a_dragged_suspect_moves_the_lines_and_outdates_the_map(new_hand, server):
    hand = new_hand().open(f"{server.url}/outliers").press("Classic scene").finished()
    assert {"without suspects", "boundary", "hard margin", "ray"} <= set(hand.traces())
    assert "α" in hand.traces("ray-alpha")
    assert "influence" in hand.choose("Influence map").traces()
    before = hand.slot("comparison")
    hand.hold(hand.point(int(hand.shown("suspects")[0])), (-1.6, -1))
    expect(hand.page.locator(".svm-story")).to_contain_text("no hard margin")
    assert hand.slot("comparison") != before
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


def test_the_cursor_is_dragged_stepped_and_played(new_hand, server):
    hand = new_hand().open(f"{server.url}/path").finished()
    before = hand.objective()
    hand.hold((0, 0.5), (-1, 0.5), "path")
    assert hand.objective() < before
    assert hand.let_go().shown("C") == pytest.approx([0.1], rel=0.06)
    coming = hand.slot("event")
    assert hand.press("Next event").slot("event") == coming.replace("Next", "Here")
    hand.page.get_by_role("button", name="Play").click()
    hand.page.wait_for_function("shown.scene.C > 0.3")
    assert hand.press("Pause").shown("C")[0] < 1e4
    best = hand.choose("Which C?").press("Take this C").shown("C")[0]
    assert f"C = {best:g}" in hand.slot("caption")


def test_a_pinned_line_stays_and_the_scene_follows_to_another_page(hand):
    assert "pinned" in hand.press("Pin line").type("C", 0.01).traces()
    objective = hand.objective()
    hand.visit("Path of C")
    assert hand.objective() == objective
    hand.page.wait_for_url("**/path?s=1.*")
    assert "pinned" not in hand.visit("Playground").press("Unpin").traces()
