"""Held drags in Chromium with real mouse events, beside Streamlit's stock slider.

With the argument `losses`, only that page beside the playground.
"""

import argparse
import json
import math
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser
from websockets.sync.client import connect

from tests.driving import Hand, Server, chromium, free_port

HERE = Path(__file__).parent
SECONDS = 3
ROUNDS = 3
MOUSE_HZ = 125
DEBUG_PORT = free_port()

Stroke = Callable[[float], tuple[float, float]]  # from the share of the time gone, to a pixel


def new_hand(browser: Browser) -> Hand:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=HERE / "stopwatch.js")
    return Hand(page)


def drag(hand: Hand, stroke: Stroke) -> tuple[list[float], float]:
    """Move at a real mouse's rate, and stay pressed. Returns the delays in ms, and the seconds."""
    page = hand.page
    page.mouse.move(*stroke(0))
    page.mouse.down()
    page.wait_for_timeout(500)
    page.evaluate("stopwatch.start()")
    # Playwright's mouse waits for the page after each move. A hand does not, so the moves go
    # straight to Chromium's input queue.
    target = page.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"][
        "targetId"
    ]
    with connect(
        f"ws://127.0.0.1:{DEBUG_PORT}/devtools/page/{target}",
        max_queue=None,
        proxy=None,
        compression=None,
    ) as mouse:
        began = time.perf_counter()
        for tick in range(SECONDS * MOUSE_HZ):
            time.sleep(max(0, began + tick / MOUSE_HZ - time.perf_counter()))
            x, y = stroke(tick / (SECONDS * MOUSE_HZ))
            move = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
            mouse.send(
                json.dumps({"id": tick, "method": "Input.dispatchMouseEvent", "params": move})
            )
    page.mouse.move(*stroke(1))
    result = page.evaluate("stopwatch.read()")
    return result["delays"], result["seconds"]


def sweep(start: tuple[float, float], reach: float) -> Stroke:
    """To and fro at an even speed, ending half a swing from the start."""
    return lambda t: (
        start[0] + reach * 2 / math.pi * math.asin(math.sin(4.5 * math.pi * t)),
        start[1],
    )


def circle(start: tuple[float, float]) -> Stroke:
    return lambda t: (
        start[0] + 120 * math.sin(5 * math.pi * t),
        start[1] + 60 * (math.cos(5 * math.pi * t) - 1),
    )


def measure(hand: Hand, name: str, stroke: Stroke, baseline: float) -> None:
    delays, seconds = drag(hand, stroke)
    hand.let_go()
    p95 = np.percentile(delays, 95)
    print(
        f"{name:34} {len(delays) / seconds:5.1f} frames/s   p95 {p95:5.1f} ms   "
        f"the stock delay is {baseline / p95:.1f} times as long"
    )


def with_points(browser: Browser, url: str, points: int) -> Hand:
    hand = new_hand(browser).open(url).open_data()
    hand.page.get_by_label("Points", exact=True).fill(str(points))
    hand.page.get_by_role("button", name="Generate points").click()
    hand.until_points(points).close_data()
    return hand


def live(browser: Browser, url: str, points: int, baseline: float) -> None:
    hand = with_points(browser, url, points)
    name = f"/{url.split('/')[3]}, {points:,} points"
    stroke = circle(hand.pixel(hand.point(0)))
    measure(hand, f"{name}, a point", stroke, baseline)
    if math.dist(hand.pixel(hand.point(0)), stroke(1)) > 2:
        raise RuntimeError("The last position did not arrive.")
    measure(hand, f"{name}, C", sweep(hand.along("C", 3 / 7), 200), baseline)
    hand.page.close()


def stock(browser: Browser) -> float:
    """Prints the stock slider's figures, and returns its delay after release."""
    with Server(script=HERE / "stock_slider.py") as server:
        hand = new_hand(browser)
        hand.page.goto(server.url)
        hand.page.wait_for_selector(".js-plotly-plot")
        hand.page.wait_for_selector("[data-testid=stCode]")
        box = hand.page.get_by_test_id("stSliderThumbValue").bounding_box()
        assert box
        held, seconds = drag(
            hand, sweep((box["x"] + box["width"] / 2, box["y"] + box["height"] + 6), 200)
        )
        hand.page.wait_for_timeout(500)
        hand.page.mouse.up()
        hand.page.wait_for_function(
            "(held) => stopwatch.read().delays.length > held", arg=len(held)
        )
        delay = float(hand.page.evaluate("stopwatch.read().delays.at(-1)"))
        hand.page.close()
    print(
        f"{'stock slider, 100 points':34} {len(held) / seconds:5.1f} frames/s   {delay:.0f} ms after release"
    )
    return delay


def rate(browser: Browser, url: str) -> float:
    """Frames a second while one of 100 points is dragged."""
    hand = with_points(browser, url, 100)
    delays, seconds = drag(hand, circle(hand.pixel(hand.point(0))))
    hand.let_go().page.close()
    return len(delays) / seconds


def losses(browser: Browser, url: str) -> None:
    """The two pages take turns, so that both meet the same load."""
    rates = [[rate(browser, f"{url}/{page}") for page in ("", "losses")] for _ in range(ROUNDS)]
    playground, three_fits = np.median(rates, axis=0)
    print(
        f"{'/losses, 100 points, a point':34} {three_fits:5.1f} frames/s   "
        f"{three_fits / playground:.2f} times the playground's {playground:.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["losses"])
    everything = parser.parse_args().only is None
    with chromium(f"--remote-debugging-port={DEBUG_PORT}") as browser:
        baseline = stock(browser) if everything else None
        with Server() as server:
            if baseline is not None:
                for page, points in (("", 100), ("", 1000), ("kernels", 200)):
                    live(browser, f"{server.url}/{page}", points, baseline)
            losses(browser, server.url)


if __name__ == "__main__":
    main()
