"""Lessons, homework links and the presentation mode, in the browser."""

from playwright.sync_api import expect


def test_the_first_lesson_is_won_by_hand_and_remembered(new_hand, server):
    hand = new_hand().open(f"{server.url}/lessons").press("It gets wider")
    assert "Not quite" in hand.slot("lesson")
    ax, ay, bx, by, half = hand.shown("guess")
    hand.hold((ax, ay), (-1, 1.7)).let_go().hold((bx, by), (1, -1.7)).let_go()
    hand.hold((0.862 * half, 0.507 * half), (0.99, 0.58)).let_go()
    assert "Solved" in hand.slot("lesson")
    assert "optimum 0" not in hand.traces()
    assert "optimum 0" in hand.press("Reveal the optimum").traces()
    hand.page.reload()
    assert "Solved" in hand.rest().slot("lesson")
    expect(hand.page.locator(".svm-done")).to_have_text("1")
    assert len(hand.press("See it").shown("y")) == 9
    assert len(hand.press("Back to the task").shown("y")) == 10
    hand.press("Present").press("Next lesson").page.wait_for_url("**lesson=break**")
    expect(hand.page.get_by_role("button", name="End presentation")).to_be_visible()


def test_a_lesson_has_its_address_and_leaves_the_users_scene_alone(hand):
    objective = hand.click((-4, 1)).objective()
    hand.visit("Lessons").page.get_by_title("Who is a support vector?").click()
    hand.page.wait_for_url("**lesson=support-vectors**")
    hand.page.reload()
    hand.rest().press("Yes, with a small α")
    expect(hand.page.get_by_role("slider")).to_have_count(0)
    assert len(hand.click((0, 2.5)).shown("y")) == 11
    assert "Solved" in hand.hold(hand.point(10), (0.8, -0.2)).let_go().slot("lesson")
    assert hand.visit("Playground").objective() == objective


def test_beating_the_solver_is_a_mode_of_the_playground(hand):
    guess = hand.press("Beat the solver").page.get_by_test_id("guess")
    before, (ax, ay, *_) = guess.inner_text(), hand.shown("guess")
    hand.hold((ax, ay), (-2, 2))
    assert guess.inner_text() != before
    assert "above the optimum" in hand.let_go().press("Reveal the solution").slot("story")
    assert "on margin" in hand.press("Back to the solver").traces()


def test_a_homework_link_carries_its_question_and_hides_the_solution(hand, new_hand):
    hand.page.get_by_text("Share", exact=True).click()
    hand.page.get_by_label("Question").fill("Is <b>w</b> $0$?")
    hand.page.get_by_label("Hide the solution").check()
    hand.rest().page.wait_for_timeout(300)
    student = new_hand().open(hand.page.url)
    assert "Is <b>w</b> $0$?" in student.slot("question")
    assert "boundary" not in student.traces()
    assert "boundary" in student.press("Reveal the solution").traces()


def test_presenting_enlarges_the_board_and_hides_the_tools(hand):
    height = hand.page.get_by_test_id("board").bounding_box()["height"]
    hand.press("Present")
    expect(hand.page.get_by_role("button", name="Undo")).to_be_hidden()
    assert hand.page.get_by_test_id("board").bounding_box()["height"] > height + 50
    hand.page.keyboard.press("Escape")
    expect(hand.page.get_by_role("button", name="Undo")).to_be_visible()
