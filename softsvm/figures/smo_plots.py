"""One SMO step: its box, its parabola, and the climb of the dual."""

import math

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.run import Run
from softsvm.core.smo import PairStep
from softsvm.figures.geometry import Line, Polygon, corners, level_line
from softsvm.figures.palette import faded
from softsvm.figures.traces import Figure, Pen, Trace


def peak(step: PairStep) -> float:
    """The unclipped length of the step."""
    return step.slope / step.curvature if step.curvature > 0 else math.inf


def stations(pen: Pen, start: Polygon, top: Polygon, end: Polygon) -> list[Trace]:
    """Where the step starts, the parabola's top, and where the step ends."""
    colours = pen.colours
    return [
        pen.marks("start", start, "circle", 8.0, colours.muted, colours.muted),
        pen.rings("unclipped", top, 16.0, colours.alpha),
        pen.marks("clipped", end, "circle", 9.0, colours.alpha, colours.alpha),
    ]


def box_figure(pen: Pen, before: Floats, signs: Floats, step: PairStep | None, C: float) -> Figure:
    """In units of C. `before` is (αᵢ, αⱼ) and `signs` is (yᵢ, yⱼ)."""
    view, hard = (-0.35, 1.35, -0.35, 1.35), math.isinf(C)
    square = corners((0, 9, 0, 9) if hard else (0, 1, 0, 1))
    traces = [
        pen.area("box", square, faded(pen.colours.alpha, 0.1)),
        pen.line("box edge", square + square[:1], faded(pen.colours.alpha, 0.6), 1.5),
    ]
    if step:
        way = signs * [1, -1]
        unit = max(*before, *(before + step.length * way)) if hard else C

        def after(length: float) -> Polygon:
            return [tuple((before + length * way) / unit)] if math.isfinite(length) else []

        constraint = Line(signs[0], signs[1], -float(signs @ before) / unit)
        traces.append(pen.line("constraint", level_line(view, constraint), pen.colours.ink, 1.5))
        traces += stations(pen, after(0), after(peak(step)), after(step.length))
    ticks = {"tickvals": [0] if hard else [0, 1], "ticktext": ["0", "C"]}
    return {
        "data": traces,
        "layout": pen.layout(pen.axis("αᵢ", view[:2], **ticks), pen.axis("αⱼ", view[2:], **ticks)),
    }


def parabola_figure(pen: Pen, step: PairStep | None, room: float) -> Figure:
    """The gain in W along the line, as a share of the plot: solid in the box, dotted beyond."""
    traces: list[Trace] = []
    ticks: dict[str, list[object]] = {"tickvals": [0], "ticktext": ["0"]}
    if step:
        reach = 1.7 * (peak(step) if math.isfinite(peak(step)) else step.length)

        def gain(t: Floats) -> Floats:
            return t * (step.slope - step.curvature * t / 2)

        height = gain(np.array(min(peak(step), reach)))

        def places(*lengths: float) -> Polygon:
            t = np.array([length for length in lengths if math.isfinite(length)])
            return list(zip((t / reach).tolist(), (gain(t) / height).tolist(), strict=True))

        traces = [
            pen.line("parabola", places(*np.linspace(0, reach, 40)), pen.colours.muted, 1.5, "dot"),
            pen.line("in the box", places(*np.linspace(0, min(room, reach), 40)), pen.colours.ink),
            *stations(pen, places(0), places(peak(step)), places(step.length)),
        ]
    layout = pen.layout(
        pen.axis("step t", (-0.08, 1), **ticks), pen.axis("gain in W", (-0.1, 1.15), **ticks)
    )
    return {"data": traces, "layout": layout}


def climb_figure(pen: Pen, run: Run, now: int, optimum: float) -> Figure:
    steps, top = np.arange(len(run) + 1), 2.2 * optimum
    traces = [
        pen.line(
            "primal",
            np.column_stack([steps, np.minimum(run.primal, 5 * top)]),
            faded(pen.colours.ink, 0.8 if len(run) < 100 else 0.25),
            1.4,
        ),
        pen.line("dual", np.column_stack([steps, run.dual]), pen.colours.alpha, 2.8),
        pen.line("cursor", [(now, -top), (now, 2 * top)], pen.colours.muted, 1.5, "dot"),
    ]
    across = pen.axis(
        "step", (-0.01 * len(run), 1.01 * len(run)), **({"dtick": 1} if len(run) < 8 else {})
    )
    return {"data": traces, "layout": pen.layout(across, pen.axis("objective", (-0.04 * top, top)))}
