"""Each board is the fit of its own settings, on the points that all share."""

import json

import numpy as np
import plotly.graph_objects as go
import pytest
from sklearn.svm import SVC

from framing import frame, names, path, words
from softsvm.core.errors import InputError
from softsvm.pages import PAGES
from softsvm.pages.compare.boards import USUAL_PANELS
from softsvm.scene.fields import Panel
from softsvm.scene.link import from_token

OPENING = PAGES["compare"].opening()
PANELS = (
    Panel(C=0.1),
    Panel(C=5.0, kernel="rbf", gamma=0.5),
    Panel(C=2.0, kernel="polynomial", degree=3, gamma=0.2),
    Panel(C=100.0, kernel="rbf", gamma=10.0),
)
FOUR = OPENING.but(panels=PANELS)


def command(name, scene):
    return frame(name, scene, "command", page="compare")


def test_each_board_counts_the_errors_of_its_own_settings():
    html = frame("compare", FOUR.but(hard=True)).html
    for name, it in zip("ABCD", PANELS, strict=True):
        kernel = it.kernel.replace("polynomial", "poly")
        model = SVC(C=it.C, kernel=kernel, gamma=it.gamma, degree=it.degree, coef0=it.coef0)
        model.fit(FOUR.X, FOUR.y)
        training = (model.predict(FOUR.X) != FOUR.labels).sum()
        test = (model.predict(FOUR.test_X) != FOUR.test_labels).sum()
        expected = f"training errors {training} of 50 test errors {test} of 50"
        assert words(html[f"errors-{name}"]) == expected


def test_the_opening_pair_shows_overfitting():
    shown = frame("compare", OPENING)
    assert list(shown.figures) == ["board", "board-B"]
    assert words(shown.html["story"]).startswith(
        "Board B makes fewer errors on the training points, yet board A"
    )


def test_no_board_is_praised_that_does_not_beat_guessing():
    reversed_labels = OPENING.but(test_y=tuple(-label for label in OPENING.test_y))
    assert words(frame("compare", reversed_labels).html["story"]).startswith("No board beats")


def test_the_boards_travel_in_the_link():
    assert from_token(frame("compare", FOUR).link).panels == PANELS


def test_there_are_two_to_four_boards():
    assert command("add_board", OPENING).scene.panels == (*USUAL_PANELS, USUAL_PANELS[1])
    assert command("remove_board_B", FOUR).scene.panels == (PANELS[0], *PANELS[2:])
    assert len(frame("compare", OPENING.but(panels=PANELS[:1])).figures) == 2
    with pytest.raises(InputError, match="room for 4 boards"):
        command("add_board", FOUR)
    with pytest.raises(InputError, match="needs two boards"):
        command("remove_board_A", OPENING)


def test_a_hidden_solution_is_on_no_board():
    shown = frame("compare", FOUR.but(hidden=True), focus=0)
    for figure in shown.figures.values():
        assert not [name for name in names(figure) if name == "boundary" or "wrong" in name]
    assert not {"errors", "α"} & set(words(" ".join(shown.html.values())).split())


def test_the_figure_has_every_board_under_its_settings():
    figure = json.loads(command("svg", FOUR).download.text)
    boundaries = [it for it in go.Figure(figure).data if it.name == "boundary"]
    assert [it.xaxis for it in boundaries] == ["x", "x2", "x3", "x4"]
    for saved, shown in zip(boundaries, frame("compare", FOUR).figures.values(), strict=True):
        np.testing.assert_allclose(np.array(saved.x, float), path(shown, "boundary")[:, 0])
    assert figure["layout"]["annotations"][1]["text"] == "<b>B</b>: RBF, γ = 0.5, C = 5"


def test_the_script_is_that_of_the_first_board():
    script = command("script", FOUR).download
    assert script.name == "fit_svm_board_A.py"
    assert "C=0.1" in script.text
    assert "linear" in script.text


def test_any_board_edits_the_points_of_all_and_only_its_own_settings(new_hand, server):
    hand = new_hand().open(f"{server.url}/compare")
    start = OPENING.test_x1[0], OPENING.test_x2[0]
    hand.hold(start, (0, 3), "board-B").let_go()
    assert (hand.shown("test_x1")[0], hand.shown("test_x2")[0]) == pytest.approx((0, 3), abs=0.05)
    assert hand.shown("x1") == list(OPENING.x1)
    assert hand.press("Flip").shown("test_y")[0] == -OPENING.test_y[0]
    assert hand.press("Delete").shown("test_y") == list(OPENING.test_y[1:])
    assert hand.press("Undo").press("Undo").press("Undo").shown("test_x1") == list(OPENING.test_x1)

    second = hand.within("section[aria-label='Board B']")
    second.root.get_by_label("Typed value of C", exact=True).fill("7")
    hand.page.keyboard.press("Enter")
    assert [it["C"] for it in hand.rest().shown("panels")] == [USUAL_PANELS[0].C, 7]
    assert hand.press("Undo").shown("panels") == []

    hand.page.mouse.move(*hand.pixel((4, -3), "board-B"))
    hand.root.locator("[data-slot=probe]", has_text="B: f(x)").wait_for()
    assert hand.root.get_attribute("data-state") == "rest"

    hand.root.get_by_text("Test points", exact=True).click()
    hand.root.get_by_label("Place test points by hand").check()
    hand.page.keyboard.press("Escape")
    assert hand.rest().click((4, -3)).shown("test_y") == [*OPENING.test_y, 1]
    assert hand.press("Clear").shown("test_y") == []
    assert hand.shown("recipe") == [None]
