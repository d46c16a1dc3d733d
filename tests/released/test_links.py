"""A format-1 link to each of the seven addresses. All hold Li Hang's example 7.1, at C = 10."""

import tomllib

import numpy as np
import pytest

from driving import ROOT

LINKS = tomllib.loads((ROOT / "tests" / "fixtures" / "format-1-pages.toml").read_text())


@pytest.fixture
def opened(new_hand, server):
    return lambda name: new_hand().open(server.url + LINKS[name])


@pytest.mark.parametrize("page", ["playground", "outliers", "path", "derivation", "smo"])
def test_a_link_opens_its_page_and_stays_linear_though_it_stores_rbf(page, opened):
    hand = opened(page)
    assert hand.page.locator(".svm").get_attribute("data-page") == page
    assert (hand.shown("x1"), hand.shown("C"), hand.shown("kernel")) == ([3, 4, 1], [10], ["rbf"])
    if page == "smo":
        hand.hold_slider("Step", 0.02, 1).let_go()
    assert hand.drawn("boundary").sum(axis=1) == pytest.approx([4, 4])  # x₁ + x₂ = 4


def test_a_link_to_the_kernels_page_uses_its_kernel(opened):
    X, y = np.array([[3, 3], [4, 3], [1, 1]]), np.array([1, 1, -1])
    K = np.exp(-np.square(X[:, None] - X).sum(axis=2))
    # All three points are on their margins, so α solves one linear system.
    *a, _ = np.linalg.solve(np.block([[K, np.ones((3, 1))], [np.ones(3), 0]]), [*y, 0])
    assert opened("kernels").objective() == pytest.approx(a @ y / 2, rel=1e-5)


def test_a_link_to_a_lesson_opens_it_and_keeps_the_users_scene(opened):
    hand = opened("lessons")
    assert hand.page.get_by_role("heading", name="Units matter").is_visible()
    assert hand.visit("Playground").objective() == 0.25


def test_hidden_without_a_guess_is_homework(opened):
    hand = opened("homework")
    assert "Find w." in hand.slot("question")
    assert "boundary" not in hand.traces()
    assert hand.press("Reveal the solution").objective() == 0.25


def test_hidden_with_a_guess_is_a_running_guess(opened):
    hand = opened("guess")
    assert hand.page.get_by_test_id("guess").inner_text() == "2"  # ½‖w‖², with ‖w‖ = 1/0.5
    assert "optimum 0" not in hand.traces()
    assert hand.press("Back to the solver").objective() == 0.25
