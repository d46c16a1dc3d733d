"""The board, with the lines that it would have without the suspects and without slack."""

from markupsafe import Markup

from softsvm.board.context import Context
from softsvm.board.markup import NOTHING, say
from softsvm.board.protocol import Frame, Job
from softsvm.board.readouts import board_html, objective
from softsvm.board.slots import BOARD, NUMBERS, STORY
from softsvm.board.story import story
from softsvm.board.text import facts
from softsvm.figures.board import below_points, scene_traces
from softsvm.figures.geometry import line_of
from softsvm.figures.points import framed
from softsvm.pages.outliers.comparison import comparison, verdict
from softsvm.pages.outliers.figures import compared_lines, ray_line
from softsvm.pages.outliers.options import OutlierOptions
from softsvm.pages.outliers.ray import ray_of
from softsvm.pages.outliers.ray_tool import ray_marks
from softsvm.pages.outliers.slots import COMPARISON
from softsvm.scene.fit import Fit, has_boundary
from softsvm.scene.scene import Scene
from softsvm.words import _


def frame(context: Context[OutlierOptions]) -> Frame:
    scene, fit = context.scene, context.fit()
    if scene.suspects and not scene.hidden:
        shown = with_suspects(context, fit)
    else:
        board = context.board(scene_traces(context.pen, scene, fit, context.box))
        shown = Frame({BOARD: board}, {STORY: invitation(scene, fit), COMPARISON: NOTHING})
    numbers = facts([(_("objective"), objective(fit))])
    html = {**board_html(context, fit), **shown.html, NUMBERS: numbers}
    return Frame(shown.figures, html, job=tool_job(context))


def invitation(scene: Scene, fit: Fit) -> Markup:
    if not has_boundary(fit):
        return story(scene, fit)
    return say(
        "Select a point and mark it as a suspect, drop in a new one, or load the classic scene."
    )


def with_suspects(context: Context[OutlierOptions], soft: Fit) -> Frame:
    scene, pen, box = context.scene, context.pen, context.box
    others = scene.without(scene.suspects)
    clean = context.fit(others, entry="clean")
    hard = context.fit(scene.but(hard=True), entry="hard")
    lines, plots = compared_lines(pen, box, line_of(clean), line_of(hard)), {}
    if context.options.tool == "ray" and (ray := ray_of(scene)):
        lines += ray_line(pen, ray, box)
        plots = ray_marks(context, ray, soft, clean)
    traces = [
        *below_points(scene_traces(pen, scene, soft, box), lines),
        framed(pen, "suspects", scene.X[list(scene.suspects)], len(scene.y)),
    ]
    return Frame(
        figures={**plots, BOARD: context.board(traces)},
        html={
            STORY: verdict(scene, clean, soft, hard),
            COMPARISON: comparison(others, clean, soft, hard),
        },
    )


def tool_job(context: Context[OutlierOptions]) -> Job:
    scene, options = context.scene, context.options
    depends = {"ray": scene.suspects, "map": (context.box, options.label), "ranking": ()}
    return context.job(
        options.tool, (scene.cap, depends[options.tool]), lingers=options.tool == "ray"
    )
