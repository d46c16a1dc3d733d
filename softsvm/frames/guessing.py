"""Beat the solver: the user's own street on the board, and its objective beside the optimum."""

import math

import numpy as np

from softsvm.core.solution import Solution
from softsvm.figures.board import bare_points, slack_trace, street_traces
from softsvm.figures.geometry import Line, level_line, line_of
from softsvm.figures.traces import Trace
from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, objective, seesaw
from softsvm.frames.text import facts, num, stroke, tinted
from softsvm.scene.fit import Fit, Unsolved
from softsvm.scene.guess import attempt, first_guess, handles
from softsvm.scene.scene import Guess

HOW = "Drag the squares to move and turn your line, and the ring to set its margin. Make the objective small."


def start_guessing(context: Context) -> Frame:
    return Frame(scene=context.scene.but(guess=first_guess(context.box), hidden=True))


def guess_frame(context: Context, guess: Guess, fit: Fit) -> Frame:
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
    rows = [
        ("your margin width", num(2 / np.linalg.norm(mine.w))),
        ("your Σξ", num(mine.slack.sum())),
    ]
    total = f'<span data-testid="guess">{num(mine.objective, 5)}</span>'
    numbers = facts(rows) + seesaw(mine.width_term, mine.slack_term, total, "your objective")
    story = HOW
    if isinstance(fit, Solution):
        numbers += facts([(tinted("alpha", f"{stroke('solid')}the optimum"), objective(fit))])
        excess = mine.objective / fit.primal - 1
        story = (
            "The hard margin allows no slack."
            if math.isinf(excess)
            else f"Your objective is {excess:,.1%} above the optimum."
        )
    html = {
        **board_html(context, Unsolved.hidden),
        "story": story,
        "numbers": numbers,
    }
    return Frame({"board": context.board(traces)}, html, handles=grips.tolist())


def optimum_traces(context: Context, fit: Fit) -> list[Trace]:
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
