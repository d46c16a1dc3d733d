"""Plots against log C. The axis is linear in log₁₀ C, so the canvas painter needs no other scale."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.path import CPath, pieces_of
from softsvm.figures.palette import faded
from softsvm.figures.traces import Figure, Pen, Trace
from softsvm.scene.scene import SLIDER_C

LOG_RANGE = tuple(map(math.log10, SLIDER_C))
SAMPLES = np.geomspace(*SLIDER_C, 211)
TICKS = {-3: "0.001", -2: "0.01", -1: "0.1", 0: "1", 1: "10", 2: "100", 3: "10³", 4: "10⁴"}
# With w = 0 a whole class can be free, and its lines would only blacken the plot.
MOST_LINES = 150


def against_c(
    pen: Pen, title: str, limits: Sequence[float], traces: list[Trace], *, log: bool = False
) -> Figure:
    across = pen.axis("C", LOG_RANGE, tickvals=list(TICKS), ticktext=list(TICKS.values()))
    room = 0.05 * (limits[1] - limits[0])
    up = pen.axis(title, [limits[0] - room, limits[1] + room])
    if log:
        powers = range(
            math.floor(limits[0]), math.ceil(limits[1]) + 1, 1 + int(limits[1] - limits[0]) // 9
        )
        steps = (1, 2, 5) if len(powers) < 5 else (1,)
        values = [step * 10.0**power for power in powers for step in steps]
        up |= {
            "tickvals": list(map(math.log10, values)),
            "ticktext": [f"{value:g}" for value in values],
        }
    return {"data": traces, "layout": pen.layout(across, up)}


def upright(pen: Pen, name: str, C: float, colour: str, width: float, dash: str = "solid") -> Trace:
    """A line across the whole plot, whatever its range."""
    x = min(max(math.log10(C), LOG_RANGE[0]), LOG_RANGE[1])
    return pen.line(name, [(x, -1e2), (x, 1e2)], colour, width, dash)


def alpha_lines(pen: Pen, path: CPath) -> list[Trace]:
    """Each point's α/C while it is free. At other times it lies on the line at 0 or at 1."""
    runs: dict[int, list[tuple[float, float]]] = defaultdict(list)
    ends = [path.c_min, *path.breakpoints.tolist(), path.c_max]
    for piece, (low, high) in zip(pieces_of(path), pairwise(ends), strict=True):
        inner = SAMPLES[np.searchsorted(SAMPLES, low) : np.searchsorted(SAMPLES, high)]
        C = np.array([low, *inner, high])
        shares = (
            piece.values[:MOST_LINES, None] + piece.slopes[:MOST_LINES, None] * (C - piece.anchor)
        ) / C
        x = np.log10(C).round(4).tolist()
        for row, values in zip(piece.free.tolist(), shares.round(4).tolist(), strict=False):
            if runs[row] and runs[row][-1][0] != x[0]:
                runs[row].append((math.nan, math.nan))
            runs[row] += zip(x, values, strict=True)
    weight = 1.6 if len(runs) < 80 else 0.8
    traces = [
        pen.line(f"α/C = {level}", [(x, level) for x in LOG_RANGE], pen.colours.muted, 1)
        for level in (0, 1)
    ]
    for label in (-1, 1):
        line = [
            place
            for row, run in runs.items()
            if path.y[row] == label
            for place in (*run, (math.nan, math.nan))
        ]
        traces.append(
            pen.line(f"α/C of class {label:+d}", line, pen.colours.of_class(label), weight)
        )
    return traces


def ribbon_colours(pen: Pen) -> list[str]:
    """For each `Category`."""
    colours = pen.colours
    return [
        faded(colours.muted, 0.18),
        faded(colours.margin, 0.85),
        faded(colours.slack, 0.35),
        faded(colours.slack, 0.9),
    ]


def ribbon(pen: Pen, names: Sequence[str], shares: Floats) -> list[Trace]:
    """Stacked shares, a row for each sample of C, with the last category at the bottom."""
    x, top = np.log10(SAMPLES), np.cumsum(shares[:, ::-1], axis=1)[:, ::-1]
    return [
        pen.area(
            name,
            np.column_stack([np.append(x, x[::-1]), np.append(upper, (upper - share)[::-1])]),
            colour,
        )
        for name, upper, share, colour in zip(
            names, top.T, shares.T, ribbon_colours(pen), strict=True
        )
    ]


def curve(
    pen: Pen, name: str, C: Floats, values: Floats, colour: str, dash: str = "solid"
) -> Trace:
    return pen.line(name, np.column_stack([np.log10(C), values]), colour, 2.4, dash)


def logarithms(values: Floats) -> tuple[Floats, tuple[float, float]]:
    """NaN, a gap, for 0 and ∞; and the range of the rest."""
    logs = np.log10(np.where((values > 0) & np.isfinite(values), values, np.nan))
    if np.isnan(logs).all():
        return logs, (-1, 1)
    return logs, (np.nanmin(logs) - 0.15, np.nanmax(logs) + 0.15)
