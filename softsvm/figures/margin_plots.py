"""Plots of every point against its functional margin y·f."""

import math
from typing import TypeAlias

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.solution import Solution
from softsvm.figures.palette import faded
from softsvm.figures.points import mark_size, solved_points
from softsvm.figures.traces import Figure, Pen, Trace

Limits: TypeAlias = tuple[float, float]

# Curves run this far, so that they still fill axes that are held still during a drag.
FAR = 1e3


def margin_limits(solution: Solution | None) -> Limits:
    if solution is None:
        return -1, 3
    return min(-1, math.floor(solution.margins.min())), max(3, math.ceil(solution.margins.max()))


def against_margin(
    pen: Pen,
    solution: Solution | None,
    limits: Limits,
    curves: list[Trace],
    title: str,
    values: Floats | None,
    top: float,
) -> Figure:
    """While a gesture is held these axes stay still, and points wait at the `clamp` box's edge."""
    (low, high), traces = limits, list(curves)
    if solution is not None and values is not None:
        places = np.column_stack([solution.margins, values])
        traces += solved_points(pen, solution, places, 0.7 * mark_size(len(values)))
    room = 0.04 * (high - low)
    ticks = {"dtick": 1} if high - low <= 10 else {}
    layout = pen.layout(
        pen.axis("functional margin y·f", [low - room, high + room], **ticks),
        pen.axis(title, [-0.12 * top, 1.08 * top]),
        meta={"clamp": [low, high, 0, top]},
    )
    return {"data": traces, "layout": layout}


def reach(low: float, high: float) -> Limits:
    return min(-FAR, 2 * low), max(FAR, 2 * high)


def hinge_figure(pen: Pen, solution: Solution | None, *, bounds: bool = False) -> Figure:
    """With `bounds`, also the two bounds on ξ that make the hinge, and the 0-1 loss under it."""
    low, high = limits = margin_limits(solution)
    (left, right), colours, curves = reach(low, high), pen.colours, []
    if bounds:
        curves = [
            pen.area(
                "allowed ξ",
                [(-FAR, FAR + 1), (1, 0), (FAR, 0), (FAR, FAR)],
                faded(colours.slack, 0.08),
            ),
            pen.line("ξ ≥ 1 − y·f", [(1, 0), (3, -2)], colours.slack, 1.2, "dot"),
            pen.line("ξ ≥ 0", [(left, 0), (1, 0)], colours.slack, 1.2, "dot"),
            pen.line("0-1 loss", [(left, 1), (0, 1), (0, 0), (right, 0)], colours.ink, 1.8),
            pen.text("0-1 label", [(low, 1)], ["0-1"], colours.ink, "bottom right"),
            pen.text(
                "allowed label",
                [(high, 0.85 * (1 - low))],
                ["allowed ξ"],
                colours.slack,
                "middle left",
            ),
        ]
    curves.append(pen.line("hinge", [(left, 1 - left), (1, 0), (right, 0)], colours.slack))
    slack = None if solution is None else solution.slack
    return against_margin(pen, solution, limits, curves, "hinge loss ξ", slack, 1 - low)


def complementarity_figure(pen: Pen, solution: Solution) -> Figure:
    """The three-part step: α = C, then y·f = 1, then α = 0. The hard margin lacks the first."""
    limits = margin_limits(solution)
    (left, right), hard = reach(*limits), math.isinf(solution.C)
    top = [(1.0, 2.0)] if hard else [(left, 1), (1, 1)]
    curves = [pen.line("step", [*top, (1, 0), (right, 0)], pen.colours.alpha)]
    shares = solution.alpha / (solution.alpha.max() if hard else solution.C)
    return against_margin(
        pen, solution, limits, curves, "α / largest α" if hard else "α / C", shares, 1
    )
