"""What the next step does and why, or how the run ended."""

import math

from markupsafe import Markup

from softsvm.board.markup import BREAK, html, join, say, say_counted
from softsvm.board.text import num, tinted
from softsvm.core.smo import FreeStep
from softsvm.pages.smo.pair import Pair
from softsvm.pages.smo.run import Run


def pair_story(pair: Pair, run: Run) -> Markup:
    moves = new_alphas(pair)
    if run.weights is not None and math.isfinite(run.C):
        cap_i, cap_j = (num(cap, 3) for cap in pair.caps)
        moves = say("{moves}, with caps Cᵢ = {i} and Cⱼ = {j}", moves=moves, i=cap_i, j=cap_j)
    return join([why_this_pair(pair), how_far(pair), moves], BREAK)


def why_this_pair(pair: Pair) -> Markup:
    at_least, at_most = pair.needed_b
    return say(
        "<b>Why this pair.</b> To meet the conditions for the best line (KKT), point {i} (i) "
        "needs the highest b: b ≥ {at_least}. "
        "Point {j} (j) needs b ≤ {at_most}; of all that disagree, it promises the most gain.",
        i=pair.step.i + 1,
        j=pair.step.j + 1,
        at_least=num(at_least, 3),
        at_most=num(at_most, 3),
    )


def how_far(pair: Pair) -> Markup:
    length = num(pair.step.length, 3)
    if math.isinf(pair.peak):
        return say(
            "<b>The step.</b> The two points coincide, so W rises in a straight line, and the box "
            "clips the step to {length} (dot).",
            length=length,
        )
    if pair.step.clipped:
        return say(
            "<b>The step.</b> W peaks (ring) at t = disagreement / ‖xᵢ − xⱼ‖² = {peak}, "
            "and the box clips it to {length} (dot).",
            peak=peak_worked_out(pair),
            length=length,
        )
    return say(
        "<b>The step.</b> W peaks (ring) at t = disagreement / ‖xᵢ − xⱼ‖² = {peak}, "
        "and that is inside the box (dot).",
        peak=peak_worked_out(pair),
    )


def peak_worked_out(pair: Pair) -> str:
    at_least, at_most = pair.needed_b
    sign = "+" if at_most < 0 else "−"
    disagreement = f"{num(at_least, 3)} {sign} {num(abs(at_most), 3)}"
    return f"({disagreement}) / {num(pair.step.curvature, 3)} = {num(pair.peak, 3)}"


def new_alphas(pair: Pair) -> Markup:
    moves = (
        f"α{index} {num(before, 3)} → {num(after, 3)}"
        for index, before, after in zip("ᵢⱼ", pair.before, pair.after, strict=True)
    )
    return tinted("alpha", html("<b>{moves}</b>", moves=", ".join(moves)))


def free_set_story(step: FreeStep, run: Run) -> Markup:
    return say(
        "<b>Free-set step.</b> The {count} framed points have 0 &lt; α &lt; {cap}. Pair steps "
        "would zigzag among them, so one linear system moves all their α at once: until the "
        "points are all on their margins, or an α meets 0 or {cap}.",
        cap="C" if run.weights is None else "Cᵢ",
        count=len(step.rows),
    )


def ending(run: Run) -> Markup:
    if run.finished:
        return say_counted(
            "<b>Done</b> in {count} step. No two points disagree about b, and the dual has met "
            "the primal.",
            "<b>Done</b> in {count} steps. No two points disagree about b, and the dual has met "
            "the primal.",
            len(run),
        )
    return say(
        "<b>Cut off</b> at {count} steps, before the optimum. At a large C, plain pair steps "
        "zigzag along a narrow valley, which the free-set step follows directly.",
        count=f"{len(run):,}",
    )


def run_length(run: Run) -> Markup:
    """It stands beside the number of the step."""
    if run.finished:
        return say("of {count}", count=f"{len(run):,}")
    return say("of {count}, where the run is cut off", count=f"{len(run):,}")
