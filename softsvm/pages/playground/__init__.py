"""Drag points and C, and the SVM follows."""

import math
from collections.abc import Mapping

from markupsafe import Markup

from softsvm.board import controls
from softsvm.board.context import Context
from softsvm.board.controls import button, command
from softsvm.board.guessing import guess_frame
from softsvm.board.layout import Layout
from softsvm.board.markup import join, say
from softsvm.board.page import Page
from softsvm.board.protocol import Frame, Options
from softsvm.board.readouts import board_html, numbers
from softsvm.board.slots import BOARD, HINGE, NUMBERS, STORY, Slot
from softsvm.board.story import story
from softsvm.board.table import point_table
from softsvm.core.errors import InputError
from softsvm.core.solution import Solution
from softsvm.figures.board import below_points, ghost_traces, scene_traces
from softsvm.figures.geometry import line_of
from softsvm.figures.margin_plots import hinge_figure
from softsvm.scene.fit import Fit
from softsvm.scene.guess import Attempt, attempt, first_guess
from softsvm.words import _, later

MODES = Slot("modes")


def layout(_query: Mapping[str, str]) -> Layout:
    hinge = HINGE.element(_("Every point on the hinge loss"))
    return Layout(
        side=join([STORY.element("p"), NUMBERS.element(), hinge]),
        tools=controls.toolbar(MODES.element()),
    )


def frame(context: Context[Options]) -> Frame:
    scene, pen, box, fit = context.scene, context.pen, context.box, context.fit()
    if scene.guess:
        guessing = guess_frame(context, scene.guess, fit)
        back = button(_("Back to the solver"), scene={"guess": None, "hidden": False})
        guessing.html |= {MODES: back, STORY: guess_story(attempt(scene, scene.guess), fit)}
        return guessing
    traces = below_points(scene_traces(pen, scene, fit, box), ghost_traces(pen, scene, box))
    if scene.ghost:
        pinning = button(_("Unpin"), scene={"ghost": None})
    else:
        pinning = command(_("Pin line"), "pin")
    return Frame(
        figures={
            BOARD: context.board(traces),
            HINGE: hinge_figure(pen, fit if isinstance(fit, Solution) else None),
        },
        html={
            **board_html(context, fit),
            STORY: story(scene, fit),
            NUMBERS: numbers(fit),
            MODES: pinning + command(_("Beat the solver"), "guess"),
        },
    )


def guess_story(mine: Attempt, fit: Fit) -> Markup:
    if not isinstance(fit, Solution):
        return say(
            "Drag the squares to move and turn your line, and the ring to set its margin. "
            "Make the objective small."
        )
    excess = mine.objective / fit.primal - 1
    if math.isinf(excess):
        return say("The hard margin allows no slack.")
    return say("Your objective is {excess} above the optimum.", excess=f"{excess:,.1%}")


def pin(context: Context[Options]) -> Frame:
    line = line_of(context.fit())
    if line is None:
        raise InputError(_("There is no boundary to pin."))
    return Frame(scene=context.scene.but(ghost=tuple(line)))


def start_guessing(context: Context[Options]) -> Frame:
    return Frame(scene=context.scene.but(guess=first_guess(context.box), hidden=True))


PAGE = Page(
    name="playground",
    title=later("Playground"),
    layout=layout,
    options=Options,
    frame=frame,
    commands={"pin": pin, "guess": start_guessing},
    table=point_table,
)
