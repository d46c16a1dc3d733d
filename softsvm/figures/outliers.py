"""The outliers page's traces: compared lines, suspects, the ray and the influence map."""

import math

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.figures.geometry import Line, level_line
from softsvm.figures.palette import faded
from softsvm.figures.traces import Figure, Pen, Trace, joined
from softsvm.scene.influence import Ray
from softsvm.scene.scene import Box

MAP_OPACITY = 0.6


def compared_lines(pen: Pen, box: Box, clean: Line | None, hard: Line | None) -> list[Trace]:
    looks = (("without suspects", clean, "dash"), ("hard margin", hard, "dot"))
    return [
        pen.line(name, level_line(box, line), pen.colours.ink, 2.4, dash)
        for name, line, dash in looks
        if line
    ]


def ray_line(pen: Pen, ray: Ray, box: Box) -> list[Trace]:
    corner = np.array([box[0], box[2]])
    reach = np.linalg.norm(corner - ray.origin) + math.hypot(box[1] - box[0], box[3] - box[2])
    path = joined(ray.origin[None], (ray.origin + reach * ray.way)[None])
    muted = pen.colours.muted
    return [
        pen.line("ray", path, muted, 1.2),
        pen.marks("ray start", ray.origin[None], "circle", 5.0, muted, muted),
    ]


def ray_figure(
    pen: Pen, ray: Ray, title: str, top: float, traces: list[Trace], caption: str = ""
) -> Figure:
    first = math.floor(math.log10(ray.unit) + 0.3)
    ticks = [0, *(10.0**power for power in range(first, first + 5))]
    marks = {"tickvals": [ray.position(t) for t in ticks], "ticktext": [f"{t:g}" for t in ticks]}
    reach = ray.position(ray.distances(2)[-1])
    layout = pen.layout(
        pen.axis(caption, [0, reach], **marks), pen.axis(title, [-0.08 * top, 1.1 * top])
    )
    if not caption:
        layout["margin"]["b"] //= 2
    return {"data": traces, "layout": layout}


def influence_map(pen: Pen, x: Floats, y: Floats, shifts: Floats, largest: float) -> Trace:
    shades = [faded(pen.colours.ink, opacity) for opacity in (0, MAP_OPACITY)]
    return pen.heatmap("influence", x, y, np.minimum(shifts, largest), (0, largest), shades)
