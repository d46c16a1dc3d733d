"""Remake the README's picture: `python -m docs.screenshot`."""

from pathlib import Path

from tests.driving import Hand, Server, chromium


def main() -> None:
    with Server() as server, chromium() as browser:
        hand = Hand(browser.new_page(viewport={"width": 1366, "height": 768})).open(server.url)
        hand.click(hand.point(6))  # the misclassified point, for its inspector
        hand.page.screenshot(path=Path(__file__).with_name("playground.png"))


if __name__ == "__main__":
    main()
