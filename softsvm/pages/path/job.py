"""Finding the whole path, and answering with the chosen plot of it and its events."""

import math
from itertools import pairwise

import numpy as np

from softsvm.board.context import Context
from softsvm.board.jobs import in_turns
from softsvm.board.markup import BREAK, say, tag
from softsvm.board.protocol import Frame
from softsvm.board.slots import CAPTION
from softsvm.board.story import why_unsolved
from softsvm.board.text import num, stroke
from softsvm.core.path import CPath, c_path, joined, pieces_of
from softsvm.pages.path.events import events
from softsvm.pages.path.figures import upright
from softsvm.pages.path.options import PathOptions
from softsvm.pages.path.plots import PLOTS
from softsvm.pages.path.slots import PATH
from softsvm.scene.fit import Unsolved
from softsvm.scene.scene import SLIDER_C

# The path is found a slice at a time, so that a large scene can show its progress.
SLICES = list(pairwise(np.geomspace(*SLIDER_C, 43).tolist()))


def path_job(context: Context[PathOptions]) -> Frame:
    scene, pen = context.scene, context.pen
    if scene.hidden:
        return Frame(html={CAPTION: why_unsolved(Unsolved.hidden)})
    if len(set(scene.y)) < 2:
        return Frame(html={CAPTION: say("The path needs points of both classes.")})
    path = whole_path(context)
    figure, caption = PLOTS[context.options.plot](context, path)
    settled = settled_from(path)
    if settled is None:
        ending = say("The solution is still changing at the end of the slider.")
    else:
        figure["data"].append(upright(pen, "settled", settled, pen.colours.muted, 1.5, "dot"))
        ending = stroke("dot") + say(
            "From C = {C} on, the line and the categories no longer change.", C=num(settled, 3)
        )
    html = {CAPTION: caption + BREAK + tag("small", ending)}
    return Frame(figures={PATH: figure}, html=html, stops=events(path))


def whole_path(context: Context[PathOptions]) -> CPath:
    scene = context.scene
    slices = in_turns(
        context, "path", scene.data, SLICES, lambda ends: c_path(scene.X, scene.labels, *ends)
    )
    return joined(slices)


def settled_from(path: CPath) -> float | None:
    """The C at which the last piece begins, if that piece goes on for ever."""
    if math.isfinite(pieces_of(path)[-1].high):
        return None
    return float(path.breakpoints.max(initial=path.c_min))
