"""A kernel's picture: the contours f = −1, 0, 1, traced on a grid of true values of f."""

from collections.abc import Collection
from typing import cast

import numpy as np
from contourpy import contour_generator

from softsvm.core.arrays import Floats
from softsvm.core.kernels import RBF
from softsvm.core.solution import Solution, has_flat_kernel
from softsvm.figures.palette import TINT, faded
from softsvm.figures.points import mark_size
from softsvm.figures.traces import Pen, Trace
from softsvm.scene.fields import Box

GRID = 109, 64  # every third node, the last included, is enough for the tint
# In units of the linear board's tint. Only the middle, where the sign changes, is clear.
TINT_STOPS = (-2, -1.5, -1, -0.01, 0.01, 1, 1.5, 2)
# Slack's discs stop growing here, before they cover the picture.
LARGEST_SLACK = 6


def on_grid(solution: Solution, x: Floats, y: Floats) -> Floats:
    """f[row, column]. RBF is a product of one factor for each axis, which spares most of the work."""
    kernel = solution.kernel
    if not isinstance(kernel, RBF) or has_flat_kernel(solution):
        places = np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2)
        return solution.decision_function(places).reshape(len(y), len(x))
    across, up = kernel(x[:, None], solution.X[:, :1]), kernel(y[:, None], solution.X[:, 1:])
    return np.asarray((up * solution.alpha * solution.y) @ across.T + solution.b)


def shades(solution: Solution, f: Floats) -> Floats:
    """From −1 to 1, with the sign of f. A root lifts the small values, so that both sides show."""
    reach = min(1.0, 2 * float(np.abs(solution.margins).max())) or 1.0
    strength = (np.abs(f).clip(max=reach) / reach) ** 0.25
    return np.asarray((np.sign(f) * strength).round(2))


def curved_traces(pen: Pen, solution: Solution, box: Box, layers: Collection[str]) -> list[Trace]:
    colours = pen.colours
    x, y = np.linspace(*box[:2], GRID[0]), np.linspace(*box[2:], GRID[1])
    f = np.nan_to_num(on_grid(solution, x, y))
    tints = [faded(colours.of_class(side), TINT * abs(side)) for side in TINT_STOPS]
    traces = [pen.heatmap("sides", x[::3], y[::3], shades(solution, f[::3, ::3]), (-1, 1), tints)]
    if solution.w_norm == 0:
        return traces
    tracer = contour_generator(x, y, f, line_type="ChunkCombinedNan")

    def contour(level: int) -> Floats:
        path = cast(Floats | None, tracer.lines(level)[0][0])
        return np.empty((0, 2)) if path is None else path

    if "margins" in layers:
        traces += [pen.margin(level, contour(level)) for level in (-1, 1)]
    traces.append(pen.boundary(contour(0)))
    if "slack" in layers:
        rows = solution.slack > 0
        size = mark_size(len(rows)) * np.sqrt(1 + 6 * solution.slack[rows].clip(max=LARGEST_SLACK))
        fill, edge = faded(colours.slack, 0.2), faded(colours.slack, 0.6)
        traces.append(pen.marks("slack", solution.X[rows], "circle", size.round(1), fill, edge))
    return traces
