"""What follows the slider: the board, and a cursor that goes over the job's curves."""

import math

import numpy as np

from softsvm.board.context import Context
from softsvm.board.protocol import Frame
from softsvm.board.readouts import board_html, objective_bar
from softsvm.board.slots import BOARD, NUMBERS, STORY
from softsvm.board.story import story
from softsvm.core.solution import Solution
from softsvm.figures.board import scene_traces
from softsvm.figures.points import mark_size, solved_points
from softsvm.figures.traces import Trace
from softsvm.pages.path.figures import against_c, upright
from softsvm.pages.path.options import PathOptions
from softsvm.pages.path.slots import PATH
from softsvm.scene.fit import Fit
from softsvm.scene.scene import SLIDER_C


def frame(context: Context[PathOptions]) -> Frame:
    scene, pen, fit = context.scene, context.pen, context.fit()
    return Frame(
        figures={
            BOARD: context.board(scene_traces(pen, scene, fit, context.box)),
            PATH: against_c(pen, "", (0, 1), cursor(context, fit)),
        },
        html={**board_html(context, fit), STORY: story(scene, fit), NUMBERS: objective_bar(fit)},
        job=context.job("path", context.options.plot, lingers=True),
    )


def cursor(context: Context[PathOptions], fit: Fit) -> list[Trace]:
    """A line at this C. In the plot of α/C, the points ride on it."""
    pen, (lowest, highest) = context.pen, SLIDER_C
    traces = [upright(pen, "cursor", context.scene.cap, pen.colours.ink, 2)]
    if context.options.plot == "alpha" and isinstance(fit, Solution) and lowest <= fit.C <= highest:
        places = np.column_stack([np.full(len(fit.y), math.log10(fit.C)), fit.alpha / fit.C])
        traces += solved_points(pen, fit, places, 0.7 * mark_size(len(fit.y)))
    return traces
