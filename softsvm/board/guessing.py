"""Beat the solver: the user's own street on the board, and its objective beside the optimum."""

from typing import Any

import numpy as np
from markupsafe import Markup

from softsvm.board.context import Context
from softsvm.board.markup import tag
from softsvm.board.protocol import Frame
from softsvm.board.readouts import board_html, objective, seesaw
from softsvm.board.slots import BOARD, NUMBERS
from softsvm.board.text import facts, num, stroke, tinted
from softsvm.core.solution import Solution
from softsvm.figures.board import bare_points, slack_trace, street_traces
from softsvm.figures.geometry import Line, level_line, line_of
from softsvm.figures.traces import Trace
from softsvm.scene.fit import Fit, Unsolved
from softsvm.scene.guess import Attempt, attempt, handles
from softsvm.scene.scene import Guess
from softsvm.words import _


def guess_frame(context: Context[Any], guess: Guess, fit: Fit) -> Frame:
    """`fit` is drawn over the guess, unless it is hidden."""
    scene, pen, box = context.scene, context.pen, context.box
    mine, grips = attempt(scene, guess), handles(guess)
    line, colours = Line(mine.w[0], mine.w[1], mine.b), pen.colours
    traces = [
        *street_traces(pen, line, box),
        slack_trace(pen, scene.X, scene.labels, mine.slack, line),
        *optimum_traces(context, fit),
        *bare_points(pen, scene),
        pen.line("handle arm", grips[2:], colours.margin, 1.5),
        pen.marks("line handles", grips[:3], "square", 14.0, colours.paper, colours.ink, 2.5),
        pen.marks("margin handle", grips[3:], "circle", 17.0, colours.paper, colours.margin, 3.5),
    ]
    html = {**board_html(context, Unsolved.hidden), NUMBERS: guess_numbers(mine, fit)}
    return Frame({BOARD: context.board(traces)}, html, handles=grips.tolist())


def guess_numbers(mine: Attempt, fit: Fit) -> Markup:
    width, slack = num(2 / np.linalg.norm(mine.w)), num(mine.slack.sum())
    total = tag("span", num(mine.objective, 5), data_testid="guess")
    numbers = facts([(_("your margin width"), width), (_("your Σξ"), slack)])
    numbers += seesaw(_("your objective"), total, mine.width_term, mine.slack_term)
    if isinstance(fit, Solution):
        numbers += facts([(tinted("alpha", stroke("solid"), _("the optimum")), objective(fit))])
    return numbers


def optimum_traces(context: Context[Any], fit: Fit) -> list[Trace]:
    pen, best = context.pen, line_of(fit)
    if best is None:
        return []
    return [
        pen.line(
            f"optimum {level}",
            level_line(context.box, best, level),
            pen.colours.alpha,
            1.5 if level else 3,
            "dot" if level else "solid",
        )
        for level in (-1, 0, 1)
    ]
