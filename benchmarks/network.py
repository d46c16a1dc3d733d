"""A held drag on a distant server, beside the same drag on loopback."""

import math
from statistics import median

import numpy as np
from playwright.sync_api import Browser

from benchmarks.browser import DEBUG_PORT, circle, drag, new_hand
from tests.driving import Hand, Server, chromium
from tests.relay import relay

ROUND_TRIPS_MS = (50, 150)
POINTS = 100
ROUNDS = 3


def opened(browser: Browser, url: str) -> Hand:
    hand = new_hand(browser).open(url).open_data()
    hand.page.get_by_label("Points", exact=True).fill(str(POINTS))
    hand.page.get_by_role("button", name="Generate points").click()
    return hand.until_points(POINTS).close_data()


def dragged(hand: Hand) -> tuple[float, float]:
    """Frames a second, and the 95th percentile of the delay in ms. The scene is put back."""
    stroke = circle(hand.pixel(hand.point(0)))
    delays, seconds = drag(hand, stroke)
    if math.dist(hand.let_go().pixel(hand.point(0)), stroke(1)) > 2:
        raise RuntimeError("The last position did not arrive.")
    hand.press("Undo").page.wait_for_timeout(1500)  # Streamlit's rerun would slow the next drag
    return len(delays) / seconds, float(np.percentile(delays, 95))


def main() -> None:
    with (
        chromium(f"--remote-debugging-port={DEBUG_PORT}") as browser,
        Server() as server,
    ):
        near = opened(browser, server.url)
        for round_trip in ROUND_TRIPS_MS:
            with relay(server.port, round_trip) as url:
                far = opened(browser, url)
                # In turns, so that both meet the same load on the machine.
                here, there = zip(
                    *((dragged(near), dragged(far)) for _ in range(ROUNDS)), strict=True
                )
                far.page.close()
            loopback, distant = (median(rate for rate, _ in runs) for runs in (here, there))
            print(
                f"{round_trip:3} ms round trip {distant:5.1f} frames/s   "
                f"p95 {median(delay for _, delay in there):3.0f} ms   "
                f"{distant / loopback:.2f} times loopback's {loopback:.1f}"
            )


if __name__ == "__main__":
    main()
