"""The derivation, SMO and kernels pages in the browser."""

import pytest
from playwright.sync_api import expect

from softsvm.frames.pages import PAGES
from softsvm.ui.derivation_text import STEPS


def assert_no_raw_formula(page):
    assert page.locator(".katex-error").count() == 0
    text = page.locator("[data-testid=stMain]").evaluate(
        """(main) => {
          const copy = main.cloneNode(true);
          for (const source of copy.querySelectorAll('annotation, style')) source.remove();
          return copy.textContent;
        }"""
    )
    assert not set("\\$") & set(text)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_opens_by_its_address_and_asks_no_other_host(name, new_hand, server):
    hand, asked = new_hand(), []
    hand.page.on("request", lambda request: asked.append(request.url))
    hand.open(f"{server.url}/{name.replace('playground', '')}").finished()
    expect(hand.page.locator(".svm")).to_have_attribute("data-page", name)
    expect(hand.page.get_by_test_id("board")).to_be_in_viewport(ratio=0.999)
    assert_no_raw_formula(hand.page)
    assert all(url.startswith((server.url, "data:", "blob:")) for url in asked)


def test_every_step_is_typeset_and_its_numbers_follow_c(new_hand, server):
    hand = new_hand().open(f"{server.url}/derivation")
    for number, step in enumerate(STEPS, 1):
        hand.page.get_by_text(f"{number} {step.title}").click()
        hand.page.wait_for_function("(step) => shown.options.derivation_step === step", arg=number)
        expect(hand.page.locator(".katex-display")).to_have_count(2)
        assert_no_raw_formula(hand.page)
    before = hand.rest().slot("numbers")
    assert hand.hold_slider("C", 3 / 7, 0.2).slot("numbers") != before


def test_smo_is_stepped_scrubbed_and_played(new_hand, server):
    hand = new_hand().open(f"{server.url}/smo")
    first = hand.slot("story")
    assert hand.press("Next step").slot("story") != first
    assert hand.press("Previous step").slot("story") == first
    assert "Done" in hand.hold_slider("Step", 0.02, 1).let_go().slot("story")
    hand.press("Previous step").page.get_by_role("button", name="Play").click()
    expect(hand.page.locator(".svm-story")).to_contain_text("Done")


def test_a_kernel_follows_its_slider_and_lifts_into_space(new_hand, server):
    hand = new_hand().open(f"{server.url}/kernels")
    before = hand.objective()
    assert hand.hold_slider("γ", 0.6, 0.4).objective() != before
    hand.let_go().page.get_by_label("Lift the points").check()
    assert "f = 0" in hand.rest().press("XOR").traces("lift")
    expect(hand.page.get_by_role("slider", name="degree")).to_have_value("2")
