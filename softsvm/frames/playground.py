"""The playground's frame."""

from softsvm.core.solution import Solution
from softsvm.figures.board import below_points, ghost_traces, scene_traces
from softsvm.figures.margin_plots import hinge_figure
from softsvm.frames.context import Context
from softsvm.frames.guessing import guess_frame
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, numbers, story
from softsvm.frames.text import button, command


def playground(context: Context) -> Frame:
    scene, pen, fit = context.scene, context.pen, context.fit()
    if scene.guess:
        frame = guess_frame(context, scene.guess, fit)
        frame.html["modes"] = button("Back to the solver", scene={"guess": None, "hidden": False})
        return frame
    traces = below_points(
        scene_traces(pen, scene, fit, context.box), ghost_traces(pen, scene, context.box)
    )
    pin = button("Unpin", scene={"ghost": None}) if scene.ghost else command("Pin line", "pin")
    return Frame(
        figures={
            "board": context.board(traces),
            "hinge": hinge_figure(pen, fit if isinstance(fit, Solution) else None),
        },
        html={
            **board_html(context, fit),
            "story": story(scene, fit),
            "numbers": numbers(fit),
            "modes": pin + command("Beat the solver", "guess"),
        },
    )
