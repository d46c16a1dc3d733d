"""The kernels page's frame, and the commands for its lifted view."""

from softsvm.core.solution import Solution
from softsvm.data.generators import generate
from softsvm.figures.board import scene_traces
from softsvm.figures.lift import QUADRATIC, lift_figure
from softsvm.figures.margin_plots import hinge_figure
from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, numbers, story
from softsvm.frames.text import button, command, tinted

QUADRATIC_FIELDS = {"kernel": "polynomial", "degree": 2, "gamma": 1.0, "coef0": 0.0}
SCENE_BUTTONS = f"{command('Centred circles', 'circles')} {command('XOR', 'xor')}"
WHY_DISCS = (
    f"The way to the margin is straight only in feature space, so slack is a {tinted('slack', 'disc')} "
    "here, whose area grows with ξ."
)
FOLDED = "(x·z)² is a plain inner product here. It folds x onto −x, so it suits: "
ONLY_QUADRATIC = (
    "Only the kernel (x·z)² has the three features (x₁², √2·x₁x₂, x₂²) that can be drawn. It folds "
    "x onto −x, so it suits data centred on the origin.<br>"
)


def kernels_page(context: Context) -> Frame:
    scene, pen, fit = context.scene, context.pen, context.fit()
    solution = fit if isinstance(fit, Solution) else None
    figures = {"board": context.board(scene_traces(pen, scene, fit, context.box))}
    if not context.options.lift:
        figures["hinge"] = hinge_figure(pen, solution)
        note = WHY_DISCS if scene.kernel != "linear" else "The linear kernel is the playground's."
    elif context.kernel == QUADRATIC and solution:
        figures["lift"], note = lift_figure(pen, solution), FOLDED + SCENE_BUTTONS
    else:
        note = f"{ONLY_QUADRATIC}{SCENE_BUTTONS} {button('These points', scene=QUADRATIC_FIELDS)}"
    shown = numbers(fit, brief=context.options.lift)
    return Frame(
        figures,
        {**board_html(context, fit), "story": story(scene, fit), "numbers": shown, "note": note},
    )


def centred(shape: str, context: Context) -> Frame:
    points = generate(shape, size=60, noise=0.7)
    return Frame(scene=context.scene.loaded(points).but(**QUADRATIC_FIELDS))
