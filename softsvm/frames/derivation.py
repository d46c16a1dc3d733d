"""The derivation page's frame: the board and a plot that highlight one step, and its numbers."""

from softsvm.core.solution import Solution
from softsvm.figures import derivation as pictures
from softsvm.figures.board import below_points, scene_traces
from softsvm.figures.margin_plots import complementarity_figure, hinge_figure
from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, objective, story
from softsvm.frames.text import facts, num
from softsvm.frames.worked import STEPS, as_html
from softsvm.scene.fit import Unsolved
from softsvm.scene.identities import terms_of

HARD, SLACK, LAGRANGIAN, STATIONARITY, ELIMINATION, BOX, COMPLEMENTARITY, HINGE = range(1, 9)
HARD_HERE = "This step allows no slack, whatever C is. "
LAYERS = {
    HARD: ("w",),
    SLACK: ("slack", "xi"),
    LAGRANGIAN: ("slack", "size"),
    STATIONARITY: (),
    ELIMINATION: ("size",),
    BOX: ("alpha",),
    COMPLEMENTARITY: ("size",),
    HINGE: ("slack",),
}


def derivation_page(context: Context) -> Frame:
    step, pen = context.options.derivation_step, context.pen
    scene = context.scene.but(
        layers=("margins", *LAYERS[step]), hard=context.scene.hard or step == HARD
    )
    fit = context.fit(scene)
    traces = scene_traces(pen, scene, fit, context.box)
    frame = Frame(html={**board_html(context, fit), "numbers": story(scene, fit)})
    if fit is Unsolved.hulls_meet and isinstance(soft := context.fit(slot="soft"), Solution):
        frame.html["numbers"] = (
            f"<p>{HARD_HERE * (step == HARD)}{story(scene, fit)}</p>"
            "<p>The line that step 2 finds at this C has a smallest y·f of "
            f"<b>{num(soft.margins.min())}</b>, short of 1.</p>{facts([('its objective', objective(soft))])}"
        )
    if isinstance(fit, Solution):
        terms = terms_of(fit)
        lines = "".join(map(as_html, STEPS[step - 1](terms, fit.primal)))
        caveat = f"<p>{story(scene, fit)}</p>" if not (fit.converged and fit.w_norm) else ""
        frame.html["numbers"] = caveat + lines + facts([("objective", objective(fit))])
        if step == STATIONARITY:
            traces = below_points(traces, pictures.force_arrows(pen, terms, context.box))
            frame.figures["detail"] = pictures.chain_figure(pen, terms)
        elif step in (LAGRANGIAN, ELIMINATION):
            frame.figures["detail"] = pictures.meeting_figure(pen, terms, fit)
        elif step == BOX:
            frame.figures["detail"] = pictures.bars_figure(pen, terms)
        elif step == COMPLEMENTARITY:
            frame.figures["detail"] = complementarity_figure(pen, fit)
        elif step == HINGE:
            frame.figures["detail"] = hinge_figure(pen, fit, bounds=True)
    frame.figures["board"] = context.board(traces)
    return frame
