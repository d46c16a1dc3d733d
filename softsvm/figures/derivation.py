"""Pictures for the steps of the derivation. Each is scaled into fixed axes, which stay still."""

import math

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.solution import Solution
from softsvm.figures.palette import faded
from softsvm.figures.traces import Figure, Pen, Trace, joined
from softsvm.scene.identities import Terms
from softsvm.scene.scene import Box

MOST_ARROWS = 200
MOST_BARS = 9


def force_arrows(pen: Pen, terms: Terms, box: Box) -> list[Trace]:
    """Each support vector pushes the boundary away with the force α, along w."""
    if not terms.w.any():
        return []
    rows = np.argsort(-terms.alpha, kind="stable")[
        : min(MOST_ARROWS, np.count_nonzero(terms.alpha))
    ]
    way = terms.w / np.abs(terms.w / [box[1] - box[0], box[3] - box[2]]).max()
    pushes = np.outer(-terms.y[rows] * terms.alpha[rows] / terms.alpha.max(), 0.13 * way)
    return [pen.arrows("forces", terms.X[rows], terms.X[rows] + pushes, pen.colours.alpha, 2)]


def chain_figure(pen: Pen, terms: Terms) -> Figure:
    """The terms αᵢyᵢxᵢ head to tail, one class and then the other, end at w."""
    rows = np.flatnonzero(terms.alpha)
    rows = rows[np.argsort(-terms.y[rows], kind="stable")]
    joints = np.vstack([[0, 0], np.cumsum(terms.pulls[rows], axis=0)])
    middle, size = (joints.max(axis=0) + joints.min(axis=0)) / 2, np.ptp(joints, axis=0).max() or 1
    joints, tip = (joints - middle) / size, (terms.w - middle) / size
    traces = [pen.arrows("w", joints[:1], tip[None], pen.colours.margin, 4)]
    for label in (1, -1):
        own = np.flatnonzero(terms.y[rows] == label)
        name, colour = f"terms of class {label:+d}", pen.colours.of_class(label)
        if len(rows) <= MOST_ARROWS:
            traces.append(pen.arrows(name, joints[own], joints[own + 1], colour, 1.5))
        else:
            traces.append(pen.line(name, joined(joints[own], joints[own + 1]), colour, 1.5))
    traces.append(
        pen.text(
            "labels",
            np.array([joints[0], tip]),
            ["0\u2002", "w\u2002"],
            pen.colours.margin,
            "middle left",
        )
    )
    bare: dict[str, list[float]] = {"tickvals": []}
    layout = pen.layout(
        pen.axis("the terms αyx, head to tail", (-0.6, 0.6), **bare),
        pen.axis("", (-0.6, 0.6), **bare),
        meta={"equal": True},
    )
    layout["margin"] |= {"l": 2, "b": layout["margin"]["b"] * 2 // 3}
    return {"data": traces, "layout": layout}


def meeting_figure(pen: Pen, terms: Terms, solution: Solution) -> Figure:
    """The primal at t·(w, b) and the dual at t·α, as shares of the optimum. They meet at t = 1."""
    t = np.linspace(0, 1.6, 65)
    slack = np.maximum(0, 1 - np.outer(t, solution.margins)).sum(axis=1)
    primal = t**2 * terms.half_norm + (
        terms.C * slack if math.inf > terms.C else np.where(slack > 0, np.nan, 0)
    )
    dual = t * terms.alpha.sum() - t**2 * terms.double_sum / 2
    dual[t * terms.alpha.max() > terms.C * (1 + 1e-9)] = np.nan  # t·α has left the box
    traces = [
        pen.line(
            "primal",
            np.column_stack([t, np.minimum(primal / solution.primal, 9)]),
            pen.colours.ink,
            2.4,
        ),
        pen.line("dual", np.column_stack([t, dual / solution.primal]), pen.colours.alpha, 2.8),
        pen.marks("optimum", [(1, 1)], "circle", 9.0, pen.colours.ink, pen.colours.paper),
        pen.text(
            "primal label", [(1.58, 1.8)], ["primal at t·(w, b)"], pen.colours.ink, "middle left"
        ),
        pen.text("dual label", [(1.58, 0.3)], ["dual at t·α"], pen.colours.alpha, "middle left"),
    ]
    return {
        "data": traces,
        "layout": pen.layout(pen.axis("t", (0, 1.6)), pen.axis("share of the optimum", (0, 2))),
    }


def bars_figure(pen: Pen, terms: Terms) -> Figure:
    """α and β fill a bar of length C, for free points and a few at each bound."""
    alpha, C = terms.alpha, terms.C
    groups = (
        np.flatnonzero(alpha == 0)[:2],
        np.flatnonzero((alpha > 0) & (alpha < C))[:4],
        np.flatnonzero(alpha == C)[:3],
    )
    rows = np.concatenate(groups)
    shares, level = (
        alpha[rows] / (C if math.inf > C else 1.2 * alpha.max()),
        np.arange(len(rows), dtype=float),
    )

    def bar(name: str, start: float | Floats, end: float | Floats, colour: str) -> Trace:
        ends = (np.column_stack([x + 0 * level, level]) for x in (start, end))
        return pen.line(name, joined(*ends), colour, 11)

    traces = [
        bar("α", 0, shares, pen.colours.alpha),
        pen.text("α label", [(0.02, MOST_BARS)], ["α"], pen.colours.alpha, "middle right"),
    ]
    if math.isfinite(C):
        traces += [
            bar("β", shares, 1, faded(pen.colours.muted, 0.35)),
            pen.text("β label", [(0.98, MOST_BARS)], ["β"], pen.colours.muted, "middle left"),
        ]
    across = pen.axis(
        "", (-0.03, 1.03), tickvals=[0, 1][: 1 + math.isfinite(C)], ticktext=["0", "C"]
    )
    up = pen.axis(
        "point",
        (-0.7, MOST_BARS + 0.7),
        tickvals=level,
        ticktext=[str(row + 1) for row in rows],
        showgrid=False,
    )
    return {"data": traces, "layout": pen.layout(across, up)}
