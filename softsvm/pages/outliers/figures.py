"""The outliers page's traces: compared lines, suspects, the ray and the influence map."""

import math

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.figures.geometry import Line, level_line
from softsvm.figures.labels import Named
from softsvm.figures.palette import faded
from softsvm.figures.traces import Figure, Pen, Trace, joined
from softsvm.pages.outliers.ray import Ray
from softsvm.scene.fields import Box
from softsvm.scene.scene import Scene
from softsvm.words import _

MAP_OPACITY = 0.6


def compared_lines(pen: Pen, box: Box, clean: Line | None, hard: Line | None) -> list[Trace]:
    looks = (
        ("without suspects", clean, "dash", pen.colours.muted),
        ("hard margin", hard, "dot", pen.colours.ink),
    )
    return [
        pen.line(name, level_line(box, line), colour, 2.4, dash)
        for name, line, dash, colour in looks
        if line
    ]


def clean_name(suspects: int) -> str:
    return _("without suspect") if suspects == 1 else _("without suspects")


def named_lines(
    pen: Pen, box: Box, scene: Scene, clean: Line | None, soft: Line | None, hard: Line | None
) -> list[Named]:
    """At C = ∞ the boundary is the hard margin's, and has that name alone."""
    looks = (
        (clean_name(len(scene.suspects)), clean, pen.colours.muted),
        (_("soft margin"), None if scene.hard else soft, pen.colours.ink),
        (_("hard margin"), hard, pen.colours.ink),
    )
    return [Named(words, level_line(box, line), colour) for words, line, colour in looks if line]


def named_ray(pen: Pen, ray: Ray, box: Box) -> list[Named]:
    """Its part from the suspect to the edge of the view, if the suspect is in view."""
    suspect, (across, up) = ray.origin + ray.now * ray.way, ray.way
    x, y = suspect.tolist()
    ends = level_line(box, Line(-up, across, up * x - across * y))
    ahead = [end for end in ends if (end - suspect) @ ray.way > 0]
    return [Named(_("ray"), [(x, y), *ahead], pen.colours.muted)] if len(ahead) == 1 else []


def ray_line(pen: Pen, ray: Ray, box: Box) -> list[Trace]:
    """It is long enough to leave the view, wherever it starts."""
    left, right, bottom, top = box
    reach = math.dist(ray.origin, (left, bottom)) + math.hypot(right - left, top - bottom)
    path = joined(ray.origin[None], (ray.origin + reach * ray.way)[None])
    muted = pen.colours.muted
    return [
        pen.line("ray", path, muted, 1.2),
        pen.marks("ray start", ray.origin[None], "circle", 5.0, muted, muted),
    ]


def now_mark(pen: Pen, ray: Ray, value: float) -> Trace:
    place = ray.position(ray.now), value
    return pen.marks("now", [place], "square", 10.0, pen.colours.ink, pen.colours.paper)


def ray_curve(
    pen: Pen, ray: Ray, name: str, distances: Floats, values: Floats, colour: str
) -> Trace:
    positions = [ray.position(distance) for distance in distances]
    return pen.line(name, np.column_stack([positions, values]), colour, 2.4)


def alpha_figure(pen: Pen, ray: Ray, trace: Trace, *, top: float, title: str) -> Figure:
    """It stands above the turn's figure, and shares the title of that one's axis of distance."""
    figure = against_distance(pen, ray, trace, "", title, top)
    figure["layout"]["margin"]["b"] //= 2
    return figure


def turn_figure(pen: Pen, ray: Ray, trace: Trace, *, top: float) -> Figure:
    return against_distance(
        pen, ray, trace, _("the suspect’s distance along the ray"), _("turn (°)"), top
    )


def against_distance(
    pen: Pen, ray: Ray, trace: Trace, x_title: str, y_title: str, top: float
) -> Figure:
    first_power = math.floor(math.log10(ray.unit) + 0.3)
    ticks = [0, *(10.0**power for power in range(first_power, first_power + 5))]
    across = pen.axis(
        x_title,
        [0, ray.last_position],
        tickvals=[ray.position(tick) for tick in ticks],
        ticktext=[f"{tick:g}" for tick in ticks],
    )
    up = pen.axis(y_title, [-0.08 * top, 1.1 * top])
    return {"data": [trace], "layout": pen.layout(across, up)}


def influence_map(pen: Pen, x: Floats, y: Floats, shifts: Floats, largest: float) -> Trace:
    shades = [faded(pen.colours.ink, opacity) for opacity in (0, MAP_OPACITY)]
    return pen.heatmap("influence", x, y, np.minimum(shifts, largest), (0, largest), shades)
