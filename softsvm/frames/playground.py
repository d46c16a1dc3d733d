"""The playground's frame."""

from softsvm.core.solution import Solution
from softsvm.figures.board import scene_traces
from softsvm.figures.margin_plots import hinge_figure
from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, numbers, story


def playground(context: Context) -> Frame:
    scene, pen, fit = context.scene, context.pen, context.fit()
    return Frame(
        figures={
            "board": context.board(scene_traces(pen, scene, fit, context.box)),
            "hinge": hinge_figure(pen, fit if isinstance(fit, Solution) else None),
        },
        html={**board_html(context, fit), "story": story(scene, fit), "numbers": numbers(fit)},
    )
